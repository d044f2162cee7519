import os
import subprocess
import sys

import pytest
from tests.build.sources import (
    DELETE_NOTE,
    NOTES,
    append,
    contents,
    kept,
    record_tools,
    unplan,
    write_source,
)

from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Draft

ALL = ["create_note", "get_note", "list_notes"]


def test_a_source_becomes_a_gated_service(empty, source):
    outcome = generate(empty, [source])
    assert kept(outcome) == {"notes": ALL}
    assert outcome.services[0].report.digest == Draft.read(empty, "notes").digest
    files = "blueprint.yaml generated.json report.json schema.sql server.py service.yaml spec.json tools.py"
    assert sorted(contents(empty.root)) == [
        *(f"servers/notes/{file}" for file in files.split()),
        *(f"tool_tests/notes/{tool}.yaml" for tool in ALL),
    ]


def test_the_bytes_depend_on_neither_the_folder_nor_the_hash_seed_nor_the_pool(tmp_path):
    results = []
    for hash_seed, together in (("1", True), ("2", False)):
        folder = tmp_path / hash_seed
        sources = [write_source(folder / f"{noun}s.json", record_tools(noun)) for noun in ("note", "task")]
        for group in [sources] if together else [[one] for one in sources]:
            command = [sys.executable, "-m", "worldfleet", "generate", *group, "--seed", "7"]
            subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
        results.append(contents(folder))
    assert results[0] == results[1]


def test_generating_again_touches_nothing(workspace, source):
    def times():
        return {path: (workspace.root / path).stat().st_mtime_ns for path in contents(workspace.root)}

    before = times()
    assert generate(workspace, [source]).services[0].preserved == []
    generate(workspace, [])
    assert times() == before


def test_options_are_remembered_until_others_are_given(empty, source):
    generate(empty, [source], rows=3, seed=5, min_accuracy=0.9)
    report = generate(empty, [source], seed=0).services[0].report
    service = Draft.read(empty, "notes").service
    assert (service.rows, service.seed, report.min_accuracy) == (3, 0, 0.9)


def test_a_bad_source_sinks_no_other(empty, source, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    progress = []
    outcome = generate(empty, [str(tmp_path / "bad.json"), source], progress=lambda *n: progress.append(n))
    assert (outcome.servable, progress) == (["notes"], [(0, 1), (1, 1)])
    assert outcome.skipped[0].source.endswith("bad.json")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "../up"}, "not a valid service name"),
        ({"name": "one"}, "these sources hold 2"),
        ({"rows": -1}, "-1 rows"),
        ({"min_accuracy": 0.2}, "out of range"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_written(empty, source, tmp_path, options, message):
    with pytest.raises(BadInput, match=message):
        generate(empty, [source, write_source(tmp_path / "tasks.json", record_tools("task"))], **options)
    assert not empty.root.exists()


def test_edited_and_added_files_stay_and_are_named(workspace, source, tmp_path):
    append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
    append(workspace.root / "tool_tests/notes/list_notes.yaml", "# mine\n")
    (workspace.root / "tool_tests/notes/mine.yaml").write_text("{tool: get_note, cases: []}")
    mine = ["servers/notes/tools.py", "tool_tests/notes/list_notes.yaml", "tool_tests/notes/mine.yaml"]
    before = contents(workspace.root)
    write_source(tmp_path / "notes.json", NOTES[:2])
    for _ in range(2):
        assert generate(workspace, [source]).services[0].preserved == mine
        assert all(contents(workspace.root)[path] == before[path] for path in mine)


def test_the_unedited_tests_of_a_tool_go_with_it(workspace, source, tmp_path):
    write_source(tmp_path / "notes.json", NOTES[:2])
    assert kept(generate(workspace, [source])) == {"notes": ALL[:2]}
    assert "tool_tests/notes/list_notes.yaml" not in contents(workspace.root)


def test_force_overwrites_every_edit(workspace, source):
    before = contents(workspace.root)
    unplan(workspace.root, "list_notes")
    generate(workspace, [])
    append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
    (workspace.root / "servers/notes/generated.json").write_text("<<<<<<<")
    generate(workspace, [source], force=True)
    assert contents(workspace.root) == before


def test_force_without_a_source_keeps_the_blueprint_that_it_emits_from(workspace):
    unplan(workspace.root, "list_notes")
    append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
    assert kept(generate(workspace, [], force=True)) == {"notes": ALL[:2]}
    assert b"# mine" not in contents(workspace.root)["servers/notes/tools.py"]


def test_a_deleted_file_is_emitted_again(workspace):
    before = contents(workspace.root)
    for file in ("service.yaml", "blueprint.yaml"):
        (workspace.root / "servers/notes" / file).unlink()
    generate(workspace, [])
    assert contents(workspace.root) == before


def test_without_a_record_every_file_is_the_users(workspace, source, tmp_path):
    (workspace.root / "servers/notes/generated.json").unlink()
    before = contents(workspace.root)
    write_source(tmp_path / "notes.json", NOTES[:2])
    generate(workspace, [source], seed=9)
    after = contents(workspace.root)
    assert [path for path in before if after[path] != before[path]] in ([], ["servers/notes/report.json"])


def test_an_edited_blueprint_stays_and_a_new_tool_joins_its_tables(workspace, source, tmp_path):
    unplan(workspace.root, "list_notes")
    blueprint = contents(workspace.root)["servers/notes/blueprint.yaml"]
    write_source(tmp_path / "notes.json", [*NOTES, DELETE_NOTE, *record_tools("task")])
    for sources in ([source], []):
        outcome = generate(workspace, sources)
        assert kept(outcome) == {"notes": [*ALL[:2], "delete_note", "create_task", "get_task", "list_tasks"]}
        assert outcome.services[0].notes[0].endswith(": create_task, delete_note, get_task, list_tasks")
    assert contents(workspace.root)["servers/notes/blueprint.yaml"] == blueprint


def test_a_new_tool_never_brings_back_a_table_that_the_user_renamed(workspace, source, tmp_path):
    path = workspace.root / "servers/notes/blueprint.yaml"
    path.write_text(path.read_text().replace(" notes", " memos"))
    write_source(tmp_path / "notes.json", [*NOTES[:2], DELETE_NOTE])
    service = generate(workspace, [source]).services[0]
    assert list(Draft.read(workspace, "notes").service.tables) == ["memos"]
    assert "needs a plan in the edited blueprint.yaml" in service.report.tools[2].reason
    assert [note.rpartition(": ")[2] for note in service.notes] == ["list_notes", "delete_note"]


def test_a_service_that_cannot_be_built_is_skipped_and_left_as_it_was(workspace, source, tmp_path):
    append(workspace.root / "servers/notes/blueprint.yaml", "tabels: {}\n")
    before = contents(workspace.root)
    outcome = generate(
        workspace, [source, write_source(tmp_path / "tasks.json", record_tools("task"))], seed=1
    )
    assert outcome.servable == ["tasks"]
    assert outcome.skipped[0].reason.startswith("servers/notes/blueprint.yaml:")
    assert before.items() <= contents(workspace.root).items()


@pytest.mark.parametrize("file", ["other/notes.json", "Notes.json"])
def test_another_source_with_the_same_name_is_numbered_and_keeps_its_number(
    workspace, source, tmp_path, file
):
    before = contents(workspace.root)
    other = write_source(tmp_path / "elsewhere" / file, record_tools("task"))
    assert generate(workspace, [other]).servable == ["notes-2"]
    assert generate(workspace, [other], force=True).servable == ["notes-2"]
    assert generate(workspace, [source]).servable == ["notes"]
    assert before.items() <= contents(workspace.root).items()


def test_a_name_that_is_asked_for_is_taken_over_only_by_force(workspace, tmp_path):
    other = write_source(tmp_path / "tasks.json", record_tools("task"))
    assert "another source (notes.json)" in generate(workspace, [other], name="notes").skipped[0].reason
    outcome = generate(workspace, [other], name="notes", force=True)
    assert kept(outcome) == {"notes": ["create_task", "get_task", "list_tasks"]}
    assert outcome.services[0].failures == 0
