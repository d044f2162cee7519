import json
import re
import shutil

import anyio
import pytest
from mcp import Client
from tests.fleet.office import up
from tests.studio.talking import LIBRARY, talking

import worldfleet
from worldfleet.authors.recorded.key_templates import key_template
from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Workspace


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    out = tmp_path_factory.mktemp("recorded") / "calls.jsonl"
    with talking("record", f"{LIBRARY} --stocked", "--out", out) as talk:
        talk.greet()
        for old in re.findall(r"bk_\w+", talk.call("list_books")):
            talk.call("get_book", book_id=old)
            talk.call("delete_book", book_id=old)
        books = [{"title": "Blue Moon", "author": "Ann Lee"}, {"title": "Red Sky"}, {"title": "Grey Sea"}]
        keys = [talk.call("create_book", **book)["book"]["id"] for book in books]
        for key in (keys[0], keys[0], "bk_none", keys[1], "bk_other"):
            talk.call("get_book", book_id=key)
            talk.call("archive_book", book_id=key)
        for key in (keys[1], keys[1]):
            talk.call("list_books")
            talk.call("delete_book", book_id=key)
    return out


@pytest.fixture(scope="module")
def twin(recording):
    root = recording.parent / "workspace"
    generate(Workspace(root), [], recordings=[recording], rows=0)
    return root


def files(root):
    return {path.relative_to(root): path.read_bytes() for path in root.glob("[st]*/library/*")}


def test_a_twin_answers_fresh_calls_as_the_real_server_would(twin):
    with talking("stdio", "library", "--episode", "fresh", "--workspace", twin) as talk:
        talk.greet()
        first = talk.call("create_book", title="Dune")
        one, two = first["book"]["id"], talk.call("create_book", title="Emma", author="Jane")["book"]["id"]
        assert re.fullmatch("bk_[0-9a-f]{12}", one)
        assert first == {"ok": True, "book": {"id": one, "title": "Dune", "status": "on_shelf"}}
        assert talk.call("list_books") == f"2 books:\n- Dune ({one})\n- Emma ({two})"
        stored = {"id": two, "title": "Emma", "status": "in_store", "author": "Jane"}
        assert talk.call("archive_book", book_id=two) == {"ok": True, "book": stored}
        assert talk.call("archive_book", book_id=two) == {"ok": False, "error": "It is in the store already"}
        assert talk.call("get_book", book_id="zz") == {"ok": False, "error": "No book zz here"}
        assert [talk.call("delete_book", book_id=key) for key in (one, "zz")] == ["Done.", "Done."]
        assert talk.call("list_books") == f"1 books:\n- Emma ({two})"


def test_up_serves_what_a_recording_teaches(recording, tmp_path):
    async def call(url):
        async with Client(f"{url}/library/mcp") as client:
            return await client.call_tool("get_book", {"book_id": "zz"})

    with up(tmp_path, "--recording", str(recording)) as (_, ready):
        result = anyio.run(call, ready["url"])
    assert ready["services"] == ["library"]
    assert json.loads(result.content[0].text) == {"ok": False, "error": "No book zz here"}


def test_the_report_gives_agreement_and_the_calls_are_tests(twin):
    tools = {tool.name: tool for tool in Report.read(twin / "servers/library/report.json").tools}
    assert (tools["archive_book"].agreement.agreed, tools["archive_book"].agreement.calls) == (5, 5)
    assert tools["get_book"].agreement.agreed == 7
    assert all(tool.kept and tool.passed == len(tool.cases) for tool in tools.values())
    assert "recording" in {case.origin for case in tools["archive_book"].cases}


def test_the_real_rows_stay_out_of_the_blueprint(twin):
    assert not re.search(
        "Old |Blue Moon|Ann Lee|bk_[0-9a-f]{12}", (twin / "servers/library/blueprint.yaml").read_text()
    )


def test_what_was_learned_survives_generating_again(twin, recording, tmp_path):
    shutil.copytree(twin, root := tmp_path / "copy")
    for sources, recordings in ([], []), ([f"{LIBRARY} --stocked"], []), ([], [recording]):
        generate(Workspace(root), sources, recordings=recordings)
        assert files(root) == files(twin)


def test_an_edit_that_strays_from_the_recording_shows_but_drops_nothing(twin, tmp_path):
    shutil.copytree(twin, root := tmp_path / "copy")
    blueprint = root / "servers/library/blueprint.yaml"
    blueprint.write_text(blueprint.read_text().replace("Done.", "Gone."))
    with worldfleet.load("library", workspace=root).episode() as episode:
        assert episode.call("library", "delete_book", {"book_id": "zz"}).value == "Gone."
    tool = next(
        one for one in Report.read(root / "servers/library/report.json").tools if one.name == "delete_book"
    )
    assert (tool.kept, tool.agreement.agreed) == (True, 0)
    assert tool.agreement.disagreements[0].difference == 'expected result to be "Done.", got "Gone."'


def test_a_recording_of_another_server_is_refused(recording, tmp_path):
    (source := tmp_path / "notes.json").write_text('{"tools": [{"name": "list_notes", "inputSchema": {}}]}')
    with pytest.raises(BadInput, match="has none of these sources' tools"):
        generate(Workspace(tmp_path), [str(source)], recordings=[recording])


@pytest.mark.parametrize(
    ("keys", "template"),
    [
        (["req-1", "req-12"], "req-{n}"),
        (["5001", "5002"], "{n+5000}"),
        (["T0007", "T0010"], "T{n:4}"),
        (["cus_Ab3dE6gH", "cus_Zz9yX8wV"], "cus_{alnum:8}"),
        (["0b5c1f0e-8d0a-4b53-9a0e-2f6d7c1e9a44"], "{uuid}"),
        (["a name", "another"], None),
    ],
)
def test_keys_give_their_template(keys, template):
    assert key_template(keys) == template
