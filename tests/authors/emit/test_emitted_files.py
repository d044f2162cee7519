import _sqlite3
import ctypes
import sqlite3
import sys

import pytest
from mcp import Client, StdioServerParameters

from worldfleet.authors.emit.sql import schema_sql
from worldfleet.formats.tables import Table
from worldfleet.store.schema import read_schema


def test_the_schema_declares_keys_references_and_indexes(tracker):
    assert (
        "CREATE TABLE steps (\n"
        "    id INT PRIMARY KEY NOT NULL,\n"
        "    issue_id TEXT REFERENCES issues (id) ON DELETE CASCADE,\n"
        "    text TEXT,\n"
        '    "order" INT\n'
        ");\n"
        "CREATE INDEX steps__issue_id ON steps (issue_id);\n"
    ) in tracker.text("schema.sql")
    tables = read_schema(tracker)
    assert tables["issues"].on_delete == {"project_key": "cascade", "assignee_id": "clear"}
    assert tables["groups"].meaning.unique == [["name"]]


def test_every_keyword_of_sqlite_can_name_a_table_and_a_column():
    library = ctypes.CDLL(getattr(_sqlite3, "__file__", None))
    if not hasattr(library, "sqlite3_keyword_count"):
        pytest.skip("this build of SQLite does not export its keywords")
    for number in range(library.sqlite3_keyword_count()):
        text, length = ctypes.c_char_p(), ctypes.c_int()
        library.sqlite3_keyword_name(number, ctypes.byref(text), ctypes.byref(length))
        word = text.value[: length.value].decode().lower()
        own = Table(noun="a", key=word, unique=[[word, "b"]], columns={word: {}, "b": {"refers": word}})
        other = Table(noun="b", columns={"id": {}, word: {"refers": word}})
        scratch = sqlite3.connect(":memory:")
        scratch.executescript(schema_sql({word: own, "other": other}))
        assert [row[1] for row in scratch.execute(f'PRAGMA table_info("{word}")')] == [word, "b"]
        scratch.close()


def test_the_same_blueprint_gives_the_same_bytes(author, tracker):
    assert author().files == tracker.files


async def test_server_py_serves_its_service_from_any_folder(tracker, tmp_path):
    for path, text in tracker.files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    script = str(tmp_path / tracker.path("server.py"))
    async with Client(StdioServerParameters(command=sys.executable, args=[script], cwd="/")) as client:
        result = await client.call_tool("tracker_variables", {"action": "set", "name": "a", "value": "b"})
    assert result.structured_content == {"name": "a", "value": "b"}
