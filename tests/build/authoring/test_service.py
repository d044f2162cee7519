import json

import pytest
from tests.build.authoring.library import (
    BY_RULES,
    CODE,
    ONE,
    RIGHT,
    SUMS,
    TALLY,
    TOOLS,
    WRONG,
    ZAP,
    answer,
    book,
    case,
    tally,
)
from tests.build.sources import TEXT, append, contents, edit_yaml, kept, tool

import worldfleet
from worldfleet.build.authoring.desk import Desk
from worldfleet.build.authoring.service import ServiceJob
from worldfleet.build.generate import generate
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.errors import BadInput
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Workspace
from worldfleet.studio.author.services import StartService

ALL = [one["name"] for one in TOOLS]


def verdicts(desk, name="library"):
    report = Report.read(desk.workspace.service_folder(name) / "report.json")
    return {tool.name: tool for tool in report.tools}


def served(desk, name="library"):
    return [name for name, tool in verdicts(desk, name).items() if tool.kept]


def test_a_published_draft_serves_planned_and_written_tools(at):
    desk = at("code-1")
    assert answer(desk, "code-1", CODE) == ""
    assert desk.steps("library") == []
    assert desk.publish("library").succeeded

    assert [one.origin for one in verdicts(desk)["tally"].cases] == ["independent"] * 2
    with worldfleet.load("library", workspace=desk.workspace.root).episode() as episode:
        made = episode.call("library", "create_book", {"title": "Heron", "pages": 12}).value
        assert episode.call("library", "tally", {"word": "Heron"}).value == {"pages": 12}
        assert episode.call("library", "zap", {"book_id": made["id"]}).ok
        assert episode.call("library", "tally", {"word": "Heron"}).value == {"pages": 0}


def test_a_models_work_outlasts_generating_but_not_force(at, stages):
    desk, source = at("code-1"), [str(stages / "library.json")]
    answer(desk, "code-1", CODE)
    desk.publish("library")

    again = generate(desk.workspace, source)
    assert (kept(again), again.services[0].preserved) == ({"library": ALL}, [])
    generate(desk.workspace, source, force=True)
    assert contents(desk.workspace.root) == contents(stages / "rules")


def test_good_plans_are_taken_beside_bad_ones_and_amended_later(at):
    desk = at("blueprint-1")
    plans = {"zap": {"op": "delete", "table": "book"}, "create_book": {"op": "create", "table": "books"}}
    plans["create_book"]["params"] = {"title": "set title"}
    findings = answer(desk, "blueprint-1", {"tools": plans | {"tally": TALLY}})
    assert 'tools.zap: there is no table "book"; did you mean "books"?' in findings
    assert "tools.create_book.params: no role is given to pages" in findings

    brief = desk.brief("library", "blueprint-1").task
    assert "Attempt 2 of 3" in brief and 'did you mean "books"' in brief
    mended = {"zap": ZAP, "create_book": {"params": {"pages": "key pages"}}}  # In a create, that is `set`.
    assert answer(desk, "blueprint-1", {"tools": mended}) == ""
    assert "tally" in desk.brief("library", "tests-1").task


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ({"tools": {"get_book": {"op": "none", "reason": "no"}}}, "a tool that works cannot be dropped"),
        ({"tools": {"get_book": {"params": {"book_id": "refuse"}}}}, "worse than before"),
        ({"tables": {"books": {"columns": {"pages": None}}}}, "its old plan still needs that"),
        ({"rows": {"books": [{"colour": "red"}]}}, "colour"),
        ({"tools": {"zap": TALLY | {"code": RIGHT}}}, "a plan holds no code"),
        (CODE, "code is asked for after tests"),
        ({"plans": {}}, "plans: there is no such key"),
    ],
)
def test_a_harmful_change_leaves_the_service_as_the_rules_had_it(at, stages, change, finding):
    desk = at("blueprint-1")
    assert finding in answer(desk, "blueprint-1", change)
    desk.publish("library")
    for file in "tools.py", "blueprint.yaml":
        path = f"servers/library/{file}"
        assert contents(desk.workspace.root)[path] == contents(stages / "rules")[path]


def test_a_tester_sees_neither_code_nor_plans_and_a_coder_no_tests(at, stages):
    brief = at("tests-1").brief("library", "tests-1")
    assert TALLY["does"] in brief.task
    assert "key id" not in brief.task and "db." not in brief.task + brief.guide
    assert "Quartz" not in Desk(Workspace(stages / "code-1"), [ServiceJob]).brief("library", "code-1").task


def test_cases_that_prove_nothing_are_not_taken(at):
    desk = at("tests-1")
    refusal = {"call": "tally", "args": {"word": ""}, "refused": True}
    cases = [
        case("silent", {"call": "tally", "args": {"word": "x"}}),
        case("echo", {"call": "tally", "args": {"word": "x"}, "has": ["x"]}),
        case("misspelt", {"call": "tally", "args": {"wrod": "x"}, "refused": True}),
        case("unsaved", tally("${novel.title}", 1)),
        case("no column", {"insert": "books", "values": {"colour": "red"}}, tally("x", 1)),
        case("no row", {"select": "books", "values": {"title": "Unheard of"}}, tally("x", 1)),
        ONE,
        case("refuses", refusal),
        case("refuses again", refusal),
    ]
    findings = answer(desk, "tests-1", {"cases": {"tally": cases}})
    for expected in (
        "asserts nothing",
        "only gave back its arguments",
        'there is no argument "wrod"',
        'no earlier step saved "novel"',
        'books has no column "colour"',
        "but there is none",
        "tally: has 3 cases; it needs 2, and half must call it with success",
    ):
        assert expected in findings


def test_a_taken_case_cannot_be_replaced(at):
    desk = at("tests-1")
    assert "has 1 cases" in answer(desk, "tests-1", {"cases": {"tally": [SUMS]}})
    weaker = case("sums", book("Quartz", 5), tally("Quartz", 5))
    assert answer(desk, "tests-1", {"cases": {"tally": [weaker, ONE]}}) == ""
    assert "cases: there is no such key" in answer(desk, "code-1", {"cases": {"tally": [weaker]}})
    assert "expected result.pages to be 7, got 5" in answer(desk, "code-1", {"code": {"tally": WRONG}})


def test_code_that_never_passes_is_dropped_after_its_rounds(at):
    desk = at("code-1")
    crash = 'def tally(db, args):\n    return open("notes.txt").read()\n'
    assert 'at `return open("notes.txt").read()`' in answer(desk, "code-1", {"code": {"tally": crash}})
    hijack = f"{RIGHT}\ndef zap(db, args):\n    return 1\n"
    assert '"zap" is the function of zap' in answer(desk, "code-1", {"code": {"tally": hijack}})
    answer(desk, "code-1", {"code": {"tally": WRONG}})

    assert desk.steps("library") == []
    desk.publish("library")
    assert verdicts(desk)["tally"].reason == "passes 1 of 2 cases, and needs more than 50%"


def test_a_working_plan_stays_when_its_python_is_worse(at):
    desk = at("blueprint-1")
    answer(desk, "blueprint-1", {"tools": {"get_book": TALLY}})
    read = {"call": "get_book", "args": {"book_id": "${book.id}"}}
    cases = [case(title, book(title), read | {"has": [title]}) for title in ("Quartz", "Basalt")]
    assert answer(desk, "tests-1", {"cases": {"get_book": cases}}) == ""
    canned = 'def get_book(db, args):\n    return {"title": "Quartz"}'
    assert "worse than before" in answer(desk, "code-1", {"code": {"get_book": canned}})
    assert canned in desk.brief("library", "code-1").task

    desk.publish("library")
    assert served(desk) == BY_RULES
    assert "Quartz" not in (desk.workspace.service_folder("library") / "tools.py").read_text()


def test_wrong_tests_cannot_cost_a_tool_that_the_rules_kept(at):
    desk = at("blueprint-1")
    answer(desk, "blueprint-1", {})
    wrong = [case(f"wish {n}", {"call": "list_books", "has": ["Unheard of"]}) for n in range(3)]
    answer(desk, "tests-1", {"cases": {"list_books": wrong}})
    assert "keeps 2 of 5" in desk.findings("library")[0]
    assert answer(desk, "repair-1", {}) == ""

    assert "set aside" in desk.publish("library").undone[0]
    assert served(desk) == BY_RULES


def test_a_plan_is_repaired_from_an_independent_failure(at):
    desk = at("blueprint-1")
    answer(desk, "blueprint-1", {"tools": {"zap": ZAP | {"op": "get"}}})
    zap = {"call": "zap", "args": {"book_id": "${book.id}"}}
    once = case("works once", book("Quartz"), zap, zap | {"refused": True})
    assert answer(desk, "tests-1", {"cases": {"zap": [once]}}) == ""
    assert 'Fails "works once": step 3' in desk.brief("library", "repair-1").task

    cheat = {"code": {"zap": "def zap(db, args):\n    db.refuse('no')"}}
    assert 'this step takes none for "zap"' in answer(desk, "repair-1", cheat)
    assert answer(desk, "repair-1", {"tools": {"zap": ZAP}}) == ""


def test_a_service_is_made_from_a_description(empty):
    desk = Desk(empty, [ServiceJob])
    desk.start(ServiceJob.described("shelf", "Books on a shelf", context=8192))
    with pytest.raises(BadInput, match="has no tools"):
        desk.publish("shelf")
    assert "lists no tools" in answer(desk, "tools", {"tools": []}, "shelf")
    assert answer(desk, "tools", {"description": "Books", "tools": TOOLS[2:4]}, "shelf") == ""

    table = {"noun": "book", "rows": 0, "columns": {"id": {"generate": "b{n}"}, "title": {}}}
    design = {"tables": {"books": table, "unused": table}, "tools": {"zap": ZAP}}
    design["rows"] = {"books": [{"title": "Dune"}]}
    assert answer(desk, "blueprint-1", design, "shelf") == "tools.list_books: has no plan; give it one"
    answer(desk, "blueprint-1", {"tools": {"list_books": {"op": "list", "table": "books"}}}, "shelf")
    assert contents(empty.root) == {}

    desk.publish("shelf")
    with worldfleet.load("shelf", workspace=empty.root).episode() as episode:
        assert episode.call("shelf", "list_books", {}).value["books"] == [{"id": "b1", "title": "Dune"}]
    assert "unused" not in (empty.service_folder("shelf") / "schema.sql").read_text()


def test_a_designed_service_falls_back_on_the_rules(empty):
    desk = Desk(empty, [ServiceJob])
    desk.start(ServiceJob.described("shelf", "Books on a shelf", context=8192))
    answer(desk, "tools", {"tools": TOOLS}, "shelf")
    desk.skip("shelf", "blueprint-1")
    desk.publish("shelf")
    assert served(desk, "shelf") == BY_RULES


def test_a_users_edits_are_never_overwritten(at):
    desk = at("code-1")
    folder = desk.workspace.service_folder("library")
    edit_yaml(folder / "blueprint.yaml", lambda blueprint: blueprint["tables"]["books"].update(rows=1))
    before = contents(desk.workspace.root)
    with pytest.raises(BadInput, match="has changed since this draft was started"):
        desk.publish("library")
    assert contents(desk.workspace.root) == before

    append(folder / "tools.py", "# mine\n")
    with pytest.raises(BadInput, match=r"you have edited tools\.py"):
        ServiceJob.improving(desk.workspace, "library", context=8192)


def test_a_draft_of_a_later_release_is_refused(at):
    desk = at("code-1")
    path = desk.workspace.state / "drafts/library.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
    with pytest.raises(BadInput, match="format version 2"):
        desk.steps("library")


def test_a_plan_can_append_to_a_row_or_make_it(empty):
    desk = Desk(empty, [ServiceJob])
    desk.start(ServiceJob.described("pad", "Notes", context=8192))
    tags = {"type": "array", "items": TEXT}
    answer(desk, "tools", {"tools": [tool("jot", ["path", "line"], path=TEXT, line=TEXT, tags=tags)]}, "pad")
    notes = {"noun": "note", "key": "path", "columns": {"path": {}, "text": {}, "tags": {"type": "list"}}}
    params = {"path": "key path", "line": "add text", "tags": "add tags"}
    plans = {"jot": {"op": "upsert", "table": "notes", "params": params}}
    assert answer(desk, "blueprint-1", {"tables": {"notes": notes}, "tools": plans}, "pad") == ""
    desk.publish("pad")

    assert [case.failure for case in verdicts(desk, "pad")["jot"].cases if case.failure] == []
    with worldfleet.load("pad", workspace=empty.root).episode() as episode:
        for line in "one", "two":
            note = episode.call("pad", "jot", {"path": "a.md", "line": line, "tags": [line]}).value
    assert note == {"path": "a.md", "text": "one\ntwo", "tags": ["one", "two"]}


NO_PAGES = {"books": {"columns": {"pages": None}}}
CREATE = {"op": "python", "table": "books", "does": "Stores a book with its title in capitals."}


def columns(desk):
    return Blueprint.read(desk.workspace.service_folder("library") / "blueprint.yaml").tables["books"].columns


def test_a_python_plan_frees_what_the_old_plan_needed(at):
    desk = at("blueprint-1")
    assert answer(desk, "blueprint-1", {"tables": NO_PAGES, "tools": {"create_book": CREATE}}) == ""
    assert desk.findings("library")[0].endswith("still awaiting their code: 1")
    calls = [{"call": "create_book", "args": {"title": one}, "has": [one.upper()]} for one in ("ash", "elm")]
    cases = [case(f"shouts {at}", call) for at, call in enumerate(calls)]
    assert answer(desk, "tests-1", {"cases": {"create_book": cases}}) == ""
    code = 'def create_book(db, args):\n    return db.insert("books", {"title": args["title"].upper()})'
    assert answer(desk, "code-1", {"code": {"create_book": code}}) == ""
    assert "awaiting" not in desk.findings("library")[0]

    desk.publish("library")
    assert served(desk) == BY_RULES
    assert "pages" not in columns(desk)


def test_an_outdated_plan_comes_back_with_its_column_if_no_python_does(at):
    desk = at("blueprint-1")
    answer(desk, "blueprint-1", {"tables": NO_PAGES, "tools": {"create_book": CREATE, "zap": ZAP}})
    assert "create_book: nothing replaced its old plan" in desk.publish("library").undone[0]
    assert served(desk) == [*BY_RULES, "zap"]
    assert "pages" in columns(desk)


def test_a_python_plan_frees_a_table_that_its_old_plan_would_fail_on(at):
    desk = at("blueprint-1")
    plans = dict.fromkeys(BY_RULES, CREATE | {"table": "tomes"})
    tomes = {"noun": "tome", "columns": {"id": {"generate": "t{n}"}}}
    assert answer(desk, "blueprint-1", {"tables": {"books": None, "tomes": tomes}, "tools": plans}) == ""
    assert "books:" not in desk.brief("library", "tests-1").task


TOMES = {"noun": "tome", "columns": {"id": {"generate": "t{n}"}}}
NOTE = {"id": {"generate": "n{n}"}, "book_id": {"refers": "books", "required": True}}
NOTES = {"noun": "note", "parent": "book_id", "columns": NOTE}


def test_the_rest_is_published_when_an_old_plan_needs_a_dropped_table(at):
    desk = at("blueprint-1")
    embeds = {"op": "get", "table": "books", "params": {"book_id": "key id"}, "embed": ["notes"]}
    assert answer(desk, "blueprint-1", {"tables": {"notes": NOTES}, "tools": {"get_book": embeds}}) == ""
    desk.publish("library")
    before = verdicts(desk)

    desk.start(ServiceJob.improving(desk.workspace, "library", context=8192))
    notes = {"columns": {"book_id": {"refers": "tomes", "required": True}, "tag": {}}}
    plans = dict.fromkeys(BY_RULES, CREATE | {"table": "tomes"}) | {
        "zap": ZAP | {"op": "get", "table": "tomes", "embed": ["notes"]},
        "tally": {"op": "list", "table": "notes", "params": {"word": "filter tag"}},
    }
    change = {"tables": {"books": None, "tomes": TOMES, "notes": notes}, "tools": plans}
    assert answer(desk, "blueprint-1", change) == ""
    *old, stranded = desk.publish("library").undone
    assert [line.partition("before: ")[2] for line in old] == [
        f"{name}: nothing replaced its old plan" for name in BY_RULES
    ]
    assert stranded.startswith("set aside: zap: a table that it needs went back")
    assert served(desk) == [*BY_RULES, "tally"]
    assert [verdicts(desk)[name].passed for name in BY_RULES] == [before[name].passed for name in BY_RULES]
    with worldfleet.load("library", workspace=desk.workspace.root).episode() as episode:
        [note] = episode.sql("SELECT * FROM library_notes LIMIT 1")
        shown = episode.call("library", "get_book", {"book_id": note["book_id"]}).value
    assert note["id"] in [one["id"] for one in shown["notes"]]


def in_two_steps(desk, later):
    job = ServiceJob.improving(desk.workspace, "library", context=8192)
    first = [name for name in ALL if name != later]
    desk.start(ServiceJob(job.work.but(pending={"blueprint-1": first, "blueprint-2": [later]})))
    return desk


def test_a_later_steps_tool_does_not_hold_the_tables_back(at):
    desk = in_two_steps(at("rules"), "create_book")
    verdict = desk.submit("library", "blueprint-1", json.dumps({"tables": NO_PAGES}), author="test").verdict
    assert verdict.accepted and "no longer suit create_book" in verdict.notes[0]
    assert '"pages":"set pages"' in desk.brief("library", "blueprint-2").task
    assert "create_book: has no plan" in answer(desk, "blueprint-2", {})
    assert answer(desk, "blueprint-2", {"tools": {"create_book": {"params": {"pages": "ignore"}}}}) == ""

    desk.publish("library")
    assert served(desk) == BY_RULES
    assert "pages" not in columns(desk)


@pytest.mark.parametrize("later", ["zap", "tally"])
def test_removing_a_status_that_a_tool_sets_does_not_pass_unnoticed(at, later):
    def states(*values):
        return {"tables": {"books": {"columns": {"state": {"values": values, "default": "in"}}}}}

    desk = in_two_steps(at("rules"), later)
    lose = {"zap": ZAP | {"op": "update", "sets": {"state": "lost"}}, "unknown": {}}  # The step stays open.
    assert "zap" not in answer(desk, "blueprint-1", states("in", "lost") | {"tools": lose}).partition(";")[0]
    findings = answer(desk, "blueprint-1", states("in", "gone"))
    if later == "zap":
        assert "no longer suits the tables" in desk.brief("library", "blueprint-2").task
    else:
        assert 'tools.zap.sets.state: "lost" is not among the `values` of books.state' in findings


def test_a_case_with_only_lacks_is_told_what_to_add(at):
    desk = at("tests-1")
    call = {"call": "tally", "args": {"word": "Quartz"}, "lacks": [9]}
    rows = book("Quartz", 5), book("Basalt", 9)
    assert "add beside it a `has`" in answer(
        desk, "tests-1", {"cases": {"tally": [case("omits", *rows, call)]}}
    )
    assert (
        answer(desk, "tests-1", {"cases": {"tally": [case("omits", *rows, call | {"has": [5]}), ONE]}}) == ""
    )


def test_only_the_rules_plans_are_said_to_be_guessed(at):
    desk = at("blueprint-1")
    assert "Rules guessed" in desk.brief("library", "blueprint-1").task
    answer(desk, "blueprint-1", {"tools": {"zap": ZAP}})
    desk.publish("library")
    desk.start(ServiceJob.improving(desk.workspace, "library", context=8192))
    assert "Rules guessed" not in desk.brief("library", "blueprint-1").task


@pytest.mark.parametrize(
    ("name", "description", "hint"),
    [
        ("book_shelf", "Add loans", 'did you mean "book-shelf"'),
        ("bookshelf", "", 'did you mean "book-shelf"'),
        ("my__shelf", "Books", 'try "my_shelf"'),
    ],
)
def test_a_name_that_is_nearly_right_gets_a_suggestion(empty, name, description, hint):
    desk = Desk(empty, [ServiceJob])
    desk.start(ServiceJob.described("book-shelf", "Books", context=8192))
    with pytest.raises(BadInput) as caught:
        StartService(name=name, description=description).run(desk, "test")
    assert hint in caught.value.line
