import re

from hypothesis import given
from hypothesis import strategies as st
from tests.fleet.office import LONG_NAME

from worldfleet.fleet.naming import entry_name, fit_names, served_tools


def test_one_service_keeps_its_real_names(world):
    assert list(served_tools(world, "chat")) == ["messages.post", LONG_NAME]


def test_a_world_of_several_services_qualifies_its_names(world):
    tools = served_tools(world)
    assert (tools["notes__get_note"].service, tools["notes__get_note"].name) == ("notes", "get_note")
    assert tools["chat__messages_post"].name == "messages.post"
    assert max(map(len, tools)) == 64


def test_strict_names_leave_room_for_what_clients_put_before_them(world):
    post, search = served_tools(world, "chat", strict=True)
    assert post == "messages_post"
    assert search.startswith("search_for_every_single_message")
    assert len(f"mcp__{entry_name('chat')}__{search}") <= 64
    assert len(entry_name("chat") + search) < 60


def test_a_name_that_is_already_portable_is_not_displaced():
    assert fit_names([("", "a.b"), ("", "a_b")], 64) == ["a_b_2", "a_b"]


def test_a_long_service_name_gives_way_to_the_tools_own():
    assert fit_names([("s" * 64, "create_issue")], 64)[0].endswith("__create_issue")


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "a", "a_b", "s" * 64]), st.from_regex(r"\A(x{50})?[ab._-]{1,4}\Z")),
        unique=True,
    ),
    st.integers(32, 64),
)
def test_names_are_portable_distinct_and_independent_of_order(pairs, limit):
    names = fit_names(pairs, limit)
    assert all(re.fullmatch(rf"[A-Za-z0-9_-]{{1,{limit}}}", name) for name in names)
    assert len(set(names)) == len(pairs)
    assert fit_names(pairs[::-1], limit) == names[::-1]
