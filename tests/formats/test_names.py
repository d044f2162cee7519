import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.names import check_name, distinct, mcp_name, portable, service_name, sql_prefix


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("google_calendar", "google_calendar"),
        ("Café  Orders!", "cafe-orders"),
        ("../../etc", "etc"),
        ("a__b", "a_b"),
        ("api", "api-server"),
        ("CON", "con-server"),
        ("1password", "mcp-1password"),
        ("sqlite", "mcp-sqlite"),
    ],
)
def test_a_service_name_stays_close_to_its_text(text, name):
    assert service_name(text) == name


@given(st.text())
def test_any_text_gives_valid_names_that_are_then_left_alone(text):
    assert check_name(name := service_name(text)) == service_name(name)
    assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name := portable(text))
    assert portable(name) == name
    assert re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", name := mcp_name(text))
    assert mcp_name(name) == name


def test_a_hint_names_each_choice_once():
    assert suggest("zzz", ["crm", "chat", "crm"]) == "choose from: crm, chat"


def test_names_that_lose_what_told_them_apart_stay_distinct():
    assert service_name("x" * 90 + "a") != service_name("x" * 90 + "b")
    assert service_name("天气") != service_name("地图")
    assert portable("查询") != portable("删除")


def test_only_the_portable_name_loses_its_dots():
    assert (mcp_name("notes.get"), portable("notes.get")) == ("notes.get", "notes_get")


@pytest.mark.parametrize(
    "name", ["", "Shop", "a/b", "..", "a__b", "a\n", "mcp", "nul", "x" * 65, "sqlite-db", "9a"]
)
def test_an_unsafe_name_is_refused_with_a_safe_one(name):
    with pytest.raises(BadInput, match="not a valid service name") as refusal:
        check_name(name)
    assert refusal.value.hint == f'try "{service_name(name)}"'


def test_an_episode_may_have_a_name_that_a_service_may_not():
    assert [check_name(name, "episode") for name in ("e", "42")] == ["e", "42"]


def test_a_repeat_never_takes_the_name_of_a_later_original():
    assert distinct(["a", "a", "a_2", "a"]) == ["a", "a_3", "a_2", "a_4"]
    assert distinct(["a-b", "a_b"], joiner="-", key=sql_prefix) == ["a-b", "a_b-2"]
    assert [len(name) for name in set(distinct(["x" * 64] * 2))] == [64, 64]
