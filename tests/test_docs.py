import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from tests.build.sources import write_source
from tests.fleet.office import up

from worldfleet.cli import reference
from worldfleet.cli.main import main

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FLAGS = {
    path: {flag for one in command.params for flag in one.opts} for path, command in reference.commands()
}


def blocks(language, page=README):
    return [text for kind, text in FENCED.findall(page.read_text()) if kind == language]


def commands(program):
    """Each of the README's lines that runs `program`: its arguments, and its comment."""
    lines = [line for block in blocks("sh") for line in block.splitlines() if line.startswith(f"{program} ")]
    assert lines
    return [(shlex.split(line, comments=True)[1:], line.partition(" # ")[2]) for line in lines]


def prose(page):
    return FENCED.sub("", page.read_text())


def exists(line):
    """Whether a command takes the flags that `line` gives it, or `line` names a group of commands."""
    given = set(re.findall(r"(?<= )--[a-z-]+", re.sub(r"\".*?\"|'.*?'|[#|].*", "", line)))
    return any(
        f"{path} ".startswith(f"{line} ") or (f"{line} ".startswith(f"{path} ") and given <= flags)
        for path, flags in FLAGS.items()
    )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    def resolves(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    assert [link for link in links if not resolves(link)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_flag_that_a_page_shows_exists(page):
    typed = [
        *"".join(blocks("sh", page)).replace("\\\n", " ").splitlines(),
        *re.findall(r"`(.*?)`", prose(page)),
    ]
    assert [line for line in typed if re.match("worldfleet [a-z]", line) and not exists(line)] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name}) |" not in README.read_text()] == []


def test_the_readme_names_only_targets_that_make_has():
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert {target for (target,), _ in commands("make")} <= set(targets)


def test_the_readmes_up_commands_serve(tmp_path):
    write_source(tmp_path / "tools.json")
    served = []
    for (command, *arguments), _ in commands("worldfleet"):
        if command == "up" and not arguments[-1].startswith("npx "):  # That one needs the network.
            with up(tmp_path, *arguments) as (_, ready):
                served.append(ready["services"])
    assert served == [["crm", "billing", "support", "chat", "calendar", "handbook"], ["tools"]]


def test_the_readmes_other_commands_end_as_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for arguments, comment in commands("worldfleet"):
        if arguments[0] != "up":
            with pytest.raises(SystemExit) as ended:
                main(arguments)
            assert ended.value.code == int("exits with 1" in comment), (arguments, capsys.readouterr())
    assert "billing-twin" in json.loads((tmp_path / ".cursor/mcp.json").read_text())["mcpServers"]


def test_the_readmes_python_runs_under_a_users_own_pytest(tmp_path):
    (tmp_path / "test_readme.py").write_text("\n\n".join(blocks("python")))
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, " 1 passed" in done.stdout) == (0, True), done.stdout + done.stderr
