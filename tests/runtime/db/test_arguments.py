import pytest

from worldfleet.formats.errors import Refusal


@pytest.mark.parametrize(
    ("args", "fields", "picked"),
    [
        ({"a": 0, "b": None, "c": ""}, ["a", "b", "c", "d"], {"a": 0, "c": ""}),
        (
            {"body": {"title": "t"}, "team": 1},
            ["body.title", {"team_id": "team"}],
            {"title": "t", "team_id": 1},
        ),
        ({"body": '{"title": "t"}'}, ["body.title"], {"title": "t"}),
        ({"body": "plain"}, ["body.title"], {}),
        ({"page.size": 5, "q": {"a.b": 1}}, ["page.size", {"x": "q.a.b"}], {"size": 5, "x": 1}),
        ({"a": 1, "fields": {"a": 2, "b": 3, "c": None}}, ["a", "fields.*"], {"a": 1, "b": 3}),
        ({"p": 1, "items": [{"n": 1}, {"n": 2}]}, ["p", "items[].n"], [{"p": 1, "n": 1}, {"p": 1, "n": 2}]),
        ({"p": 1, "items": '[{"p": 2, "n": 1}]'}, ["p", "items[].*"], [{"p": 1, "n": 1}]),
        ({"ids": "a, b"}, [{"id": "ids[]"}], [{"id": "a"}, {"id": "b"}]),
        ({"ids[]": [1]}, [{"id": "ids[]"}], [{"id": 1}]),
        ({"p": 1}, ["p", "items[].n"], []),
        ({"id": 1}, ["id", {"id": "ids[]"}], [{"id": 1}]),
        ({"a": [1, 2], "b": [3, 4]}, ["a[]", "b[]"], [{"a": 1, "b": 3}, {"a": 2, "b": 4}]),
        ({"g": [{"k": 1, "v": [2, 3]}]}, ["g[].k", "g[].v[]"], [{"k": 1, "v": 2}, {"k": 1, "v": 3}]),
    ],
)
def test_pick_gives_the_named_arguments_as_columns(db, args, fields, picked):
    assert db.pick(args, *fields) == picked


@pytest.mark.parametrize(
    ("args", "path"), [({"f": "words"}, "f.*"), ({"f": '{"a": 1'}, "f.a"), ({"f": '[{"a": NaN}]'}, "f[].a")]
)
def test_text_that_should_be_json_and_is_not_is_refused(db, args, path):
    with pytest.raises(Refusal, match="JSON"):
        db.pick(args, path)


def test_arg_gives_one_argument_or_the_default(db):
    args = {"a": {"b": False}, "items": [{"n": 1}, {}]}
    assert [db.arg(args, path, 9) for path in ("a.b", "a.c", "items[].n", "none[]")] == [False, 9, [1], 9]


def test_finish_gives_its_result_and_keeps_no_write(db):
    assert db.episode.arrange("desk", lambda db: db.finish(db.insert("users", {})["id"])) == "u_3"
    assert len(db.find("users")) == 2
