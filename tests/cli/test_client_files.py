import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldfleet import BadInput
from worldfleet.fleet.clients import files, jsonc
from worldfleet.fleet.clients.known import CLIENTS

CURSOR, CODEX = CLIENTS["cursor"], CLIENTS["codex"]
OURS = {"notes-twin": {"command": "C:\\wörld.exe"}}


def test_comments_layout_and_other_entries_are_kept():
    before = """\
// Mine.
{
\t"mcpServers": {
\t\t"notes": {"url": "http://a//b", "args": ["/* ,] */",]} // The real one.
\t},
\t/* "mcpServers": {} */ "theme": 1.50,
}
"""
    added = ', // The real one.\n\t\t"notes-twin": {\n\t\t\t"command": "C:\\\\wörld.exe"\n\t\t}'
    assert files.merge(before, CURSOR, OURS, "f") == before.replace(" // The real one.", added)


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "// Nothing yet.",
        "{}",
        "{ // Open.\n}",
        '{"mcpServers": null}',
        '{"mcpServers": {"notes-twin": {"url": "old"},}}',
        '{"mcpServers": {"lost": {}}, "mcpServers": {}}',
    ],
)
def test_any_bare_file_gets_the_entries(text):
    assert jsonc.loads(files.merge(text, CURSOR, OURS, "f")) == {"mcpServers": OURS}


awkward = st.text('"\\/*,:{}[] \né', max_size=6)
values = st.recursive(
    awkward | st.none(), lambda inner: st.lists(inner) | st.dictionaries(awkward, inner), max_leaves=6
)


@given(st.dictionaries(awkward, values, max_size=3), st.sampled_from([None, 0, 4, "\t"]))
def test_no_other_setting_ever_changes(settings, indent):
    merged = files.merge(json.dumps({"mcpServers": settings, **settings}, indent=indent), CURSOR, OURS, "f")
    assert json.loads(merged) == {"mcpServers": settings | OURS, **settings}


@pytest.mark.parametrize(
    "text",
    [
        '# Mine.\nmodel = "o"\n',
        '[mcp_servers.real]\ncommand = "x"  # Mine.\n\n[other]\nkey = 1\n\n[mcp_servers.more]\nurl = "y"\n',
        'mcp_servers = {real = {command = "x"}}  # Mine.\n',
        '# Mine.\r\n[mcp_servers.notes-twin]\r\nurl = "old"\r\n',
        'mcp_servers.real.command = "x"  # Mine.\nmodel = "o"\n',
    ],
)
def test_toml_keeps_its_comments_and_other_tables(text):
    merged, before = files.merge(text, CODEX, OURS, "f"), tomllib.loads(text)
    assert tomllib.loads(merged) == before | {"mcp_servers": before.get("mcp_servers", {}) | OURS}
    assert "# Mine." in merged


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encoding_and_line_ends_are_kept(tmp_path, encoding):
    path = tmp_path / "mcp.json"
    path.write_bytes('{\r\n  "é": 1\r\n}\r\n'.encode(encoding))
    files.write(path, CURSOR, OURS)
    expected = json.dumps({"é": 1, "mcpServers": OURS}, indent=2, ensure_ascii=False) + "\n"
    assert path.read_bytes() == expected.replace("\n", "\r\n").encode(encoding)


def test_a_later_write_leaves_the_first_backup_alone(tmp_path):
    path = tmp_path / "mcp.json"
    path.write_text('{"mine": 1}')
    first = files.write(path, CURSOR, OURS)
    between = path.read_text()
    assert files.write(path, CURSOR, OURS) == files.Written(changed=False)
    second = files.write(path, CURSOR, {"chat-twin": {}})
    assert (first.backup.name, first.backup.read_text()) == ("mcp.json.bak", '{"mine": 1}')
    assert (second.backup.name, second.backup.read_text()) == ("mcp.json.bak.2", between)


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    real, link = tmp_path / "dotfile", tmp_path / "mcp.json"
    real.write_text("{}")
    real.chmod(0o600)
    link.symlink_to(real)
    backup = files.write(link, CURSOR, OURS).backup
    assert link.is_symlink()
    assert json.loads(real.read_text()) == {"mcpServers": OURS}
    assert real.stat().st_mode & 0o777 == backup.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("client", "content", "message"),
    [
        (CURSOR, b'{\n/* a\nb */\n"a": oops}', "config:4: not JSON"),
        (CURSOR, b"[]", "does not hold a JSON object"),
        (CURSOR, b'{"mcpServers": ["x"]}', "does not map names to servers"),
        (CURSOR, b'{"a": "\xe9"}', "is not UTF-8"),
        (CURSOR, b"[" * 100_000, "not JSON"),
        (CODEX, b"[mcp_servers", "not TOML"),
        (CODEX, b"mcp_servers = 0", "does not map names to servers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_parsed_is_left_alone(home, client, content, message):
    (home / "config").write_bytes(content)
    with pytest.raises(BadInput, match=message):
        files.write(home / "config", client, OURS)
    assert [(path.name, path.read_bytes()) for path in home.iterdir()] == [("config", content)]


def test_a_full_disk_leaves_the_file_as_it_was(home, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    (home / "config").write_text("{}")
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError, match="No space"):
        files.write(home / "config", CURSOR, OURS)
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [("config", "{}")]


def test_real_configurations_gain_only_the_entries(corpus):
    for path in (corpus / "clients").glob("*.json"):
        text = path.read_text()
        if isinstance(before := jsonc.loads(text), dict):
            after = jsonc.loads(files.merge(text, CURSOR, OURS, path.name))
            assert after == before | {"mcpServers": before.get("mcpServers", {}) | OURS}
