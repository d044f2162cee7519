import ast
import subprocess
import sys

import pytest

from worldfleet.authors.emit.naming import function_names
from worldfleet.formats.errors import BadInput
from worldfleet.runtime.plain import compile_plain
from worldfleet.runtime.world import World


def body(draft, name):
    return draft.text("tools.py").split(f"def {name}(db, args):\n")[1].split("\n\n\n")[0].strip()


@pytest.fixture
def call(tracker):
    with World.of_draft(tracker).episode() as episode:
        episode.arrange("tracker", lambda db: db.insert("projects", {"key": "ZZ", "name": "Zed"}))
        yield lambda tool, **args: episode.call("tracker", f"tracker_{tool}", args)


def new_issue(call, title="A crash", **more):
    return call("create_issue", project="ZZ", body={"title": title}, **more)


def test_a_simple_tool_is_one_line(tracker):
    assert body(tracker, "delete_issue") == 'return db.delete("issues", args["id"])'
    assert body(tracker, "create_group") == (
        'return db.insert("groups", db.pick(args, "name", {"member_ids": "members"}))'
    )


@pytest.mark.parametrize("command", [["format", "--diff"], ["check", "--select=E,F,RET,SIM"]])
def test_ruff_finds_nothing_to_change(tracker, command):
    ruff = [sys.executable, "-m", "ruff", *command, "--isolated", "--line-length=110", "-"]
    for file in ("tools.py", "server.py"):
        done = subprocess.run(ruff, input=tracker.text(file), capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


def test_only_batches_that_must_loop_need_the_sandbox(tracker):
    functions = ast.parse(tracker.text("tools.py")).body[1:]
    assert [one.name for one in functions if not compile_plain(one, "")] == ["import_tool", "start_issues"]


def test_a_guard_names_the_row_and_what_it_holds(call):
    issue = new_issue(call).value
    assert call("close_issue", project="ZZ", number=1).value["closed_at"].startswith("2026-")
    assert call("close_issue", project="ZZ", number=1).error == (
        f"Issue {issue['id']} has state closed; this needs it to be open or started."
    )


def test_an_owner_alone_does_not_name_its_only_row(call):
    new_issue(call)
    assert call("get_issue", project="ZZ").error == "Give id or number to say which issue."


def test_an_upsert_without_its_id_leaves_the_owners_other_row_alone(call):
    issue = new_issue(call, steps=[{"text": "first"}]).value
    call("save_step", issue=issue["id"], text="second")
    assert [step["text"] for step in call("get_issue", id=issue["id"]).value["steps"]] == ["first", "second"]


def test_each_item_of_a_batch_gets_its_own_children(call):
    issues = [{"title": "a", "steps": ["a1", "a2"]}, {"title": "b"}, {"title": "c", "steps": ["c1"]}]
    made = call("import", project="ZZ", issues=issues).value["issues"]
    assert [[step["text"] for step in issue["steps"]] for issue in made] == [["a1", "a2"], [], ["c1"]]


def test_a_refused_parameter_may_be_empty_or_its_default(call):
    assert new_issue(call, template="", format="markdown").ok
    assert new_issue(call, format="").ok
    assert new_issue(call, template="bug").error == "template is not supported here; call again without it."
    assert new_issue(call, format="html").error == "format can only be markdown here; call again without it."


def test_several_queries_all_hold_and_any_may_be_absent(call):
    for title in ("red quokka", "blue quokka", "red narwhal"):
        new_issue(call, title)

    def titles(**args):
        return [issue["title"] for issue in call("list_issues", project="ZZ", **args).value["issues"]]

    assert len(titles()) == 3
    assert titles(query="quokka ORDER BY title") == ["blue quokka", "red quokka"]
    assert titles(query="red", filter=[{"field": "title", "operator": "ne", "value": "red narwhal"}]) == [
        "red quokka"
    ]


def test_a_field_with_a_role_of_its_own_is_not_spread_as_well(author):
    plan = {"op": "create", "table": "issues", "params": {"issue": "spread", "issue.summary": "set title"}}
    with World.of_draft(author(tools={"add": {"takes": {"issue": "object"}, **plan}})).episode() as episode:
        issue = episode.call("tracker", "add", {"issue": {"summary": "A crash", "mood": "grim"}}).value
    assert (issue["title"], issue["mood"], "summary" in issue) == ("A crash", "grim", False)


def test_a_switch_refuses_other_values_with_those_that_it_supports(call):
    assert call("variables", action="export").error == "action must be set, get or unset."


def test_a_default_that_names_nothing_is_left_out(author):
    takes = {"sort": 'string = "volume"', "limit": "integer = -1", "project": 'string = "main"'}
    params = {"sort": "sort", "limit": "limit", "project": "filter project_key"}
    draft = author(tools={"top": {"takes": takes, "op": "list", "table": "issues", "params": params}})
    with World.of_draft(draft).episode() as episode:
        assert episode.call("tracker", "top", {}).value["total"] == len(
            episode.sql("select 1 from tracker_issues")
        )


def test_hostile_text_stays_text(author):
    text = '"""\'{db}\\\n\u2028'
    tables = {"notes": {"noun": text, "columns": {"id": {"generate": "{n}"}, "state": {}}}}
    plan = {"op": "update", "table": "notes", "requires": {"state": [text]}, "sets": {"state": f"{text}!"}}
    plan |= {"takes": {f"{text}!": "string"}, "params": {text: "key id"}}
    with World.of_draft(author(tables=tables, tools={text: plan})).episode() as episode:
        note = episode.arrange("tracker", lambda db: db.insert("notes", {"state": text}))
        assert episode.call("tracker", text, {text: note["id"]}).value["state"] == f"{text}!"
        assert episode.call("tracker", text, {text: note["id"]}).error.endswith(f"needs it to be {text}.")


@pytest.mark.parametrize(
    ("tools", "functions"),
    [
        (["SHOP__LIST_ORDERS", "SHOP__getOrderByID"], ["list_orders", "get_order_by_id"]),
        (["get_user", "get_team"], ["get_user", "get_team"]),
        (["shop_search"], ["shop_search"]),
        (["add-item", "Add_Item", "add_item_2"], ["add_item", "add_item_2", "add_item_2_2"]),
        (["import", "zip", "con", "3d", "查询"], ["import_tool", "zip_tool", "con_tool", "tool_3_d", "tool"]),
    ],
)
def test_function_names_are_valid_and_distinct(tools, functions):
    assert list(function_names(tools).values()) == functions


def test_a_tool_that_cannot_work_is_not_modelled_and_says_why(author):
    needy = {"takes": {"sql!": "string"}, "op": "list", "table": "issues", "params": {"sql": "refuse"}}
    draft = author(tools={"run": needy, "ping": {"takes": {}}}, unplanned=["ping"])
    assert {name: entry.not_modelled for name, entry in draft.service.tools.items()} == {
        "run": 'it requires "sql", which cannot be honoured',
        "ping": "the blueprint does not mention it",
    }
    assert "def " not in draft.text("tools.py")
    assert draft.tests == {}


@pytest.mark.parametrize(
    ("tools", "message", "hint"),
    [
        (
            {"get_user": {"takes": {}, "op": "none"}, "get_usr": {"op": "none"}},
            'tools.get_usr: the spec has no tool "get_usr"',
            'did you mean "get_user"?',
        ),
        (
            {
                "get": {
                    "takes": {"by": {"id": "string"}},
                    "op": "get",
                    "table": "users",
                    "params": {"by.ids": "key id"},
                }
            },
            'tools.get.params.by.ids: the tool has no parameter "by.ids"',
            'did you mean "by.id"?',
        ),
        (
            {"add": {"takes": {}, "op": "create", "table": "issues", "requires": {"state": ["open"]}}},
            "tools.add.requires: `create` has no row to check before the call",
            "remove it",
        ),
    ],
)
def test_a_blueprint_that_does_not_fit_its_spec_is_bad_input(author, tools, message, hint):
    with pytest.raises(BadInput) as raised:
        author(tools=tools)
    assert (raised.value.message, raised.value.hint) == (f"servers/tracker/blueprint.yaml: {message}", hint)
