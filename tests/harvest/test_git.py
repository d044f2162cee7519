import os
import socket
import subprocess
from pathlib import Path

import pytest
from tests.harvest.harvesting import listed, records, save, tool

from worldfleet.harvest import git as reader
from worldfleet.harvest.git import Repository, as_repository
from worldfleet.harvest.licences import licence_of
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.sources import harvest

MIT = "Copyright (c) Ada\n\nPermission is hereby granted, free of charge,\nto any person obtaining a copy"


class Upstream:
    def __init__(self, folder):
        self.folder, self.source = folder, f"git+{folder.as_uri()}"
        folder.mkdir()
        self.git("init", "-q", "-b", "main")

    def git(self, *words, given=None):
        command = ["git", "-c", "user.name=Ada", "-c", "user.email=ada@example.com", *words]
        return subprocess.check_output(command, cwd=self.folder, input=given, text=True).strip()

    def commit(self, files):
        for name, value in files.items():
            save(self.folder / name, value)
        self.git("add", "-A")
        self.git("commit", "-qm", "Change")
        return self.git("rev-parse", "HEAD")


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    return Upstream(tmp_path / "desk")


def test_a_repository_gives_its_services_with_their_commit_and_licence(cli, upstream):
    files = {"tools.json": records("ticket"), "LICENSE": MIT, "package.json": {"name": "desk"}}
    files |= {f"billing/tools/{one['name']}.json": one for one in records("invoice")}
    commit = upstream.commit(files | {"billing/COPYING": "Apache License\n  Version 2.0, January 2004"})
    done = cli("harvest", upstream.source)
    found = {name: (len(one["tools"]), one["commit"], one["licence"]) for name, one in listed(cli).items()}
    assert found == {"desk": (4, commit, "MIT"), "billing": (4, commit, "Apache-2.0")}
    assert list(listed(cli, "desk", "invoice")) == ["billing"]
    assert "no tools were found in package.json" in done.stderr


def test_harvesting_again_shows_what_the_new_commits_changed(cli, upstream):
    upstream.commit({"tickets.json": records("ticket"), "pages.json": records("page")})
    cli("harvest", upstream.source)
    (upstream.folder / "pages.json").unlink()
    commit = upstream.commit({"tickets.json": [*records("ticket"), tool("close_ticket")]})
    assert cli("harvest", upstream.source).stdout.splitlines()[-4:] == [
        "tickets has changed upstream:",
        "  + close_ticket",
        "pages is no longer upstream; the catalog keeps its last reading",
        "catalog: 1 changed, 1 missing",
    ]
    assert listed(cli)["tickets"]["commit"] == commit


@pytest.mark.parametrize(
    ("page", "ref", "folder"),
    [
        ("https://github.com/a/b/tree/main/src/my%20notes/", "main", "src/my notes"),
        ("https://github.com/a/b/blob/v1.2/README.md?plain=1#tools", "v1.2", "README.md"),
        ("https://github.com/a/b?tab=readme-ov-file#tools", "", ""),
        ("https://gitlab.com/a/b/-/tree/main?ref_type=heads", "main", ""),
        ("https://codeberg.org/a/b/src/branch/main/docs", "main", "docs"),
        ("https://bitbucket.org/a/b/src/main/docs/", "main", "docs"),
    ],
)
def test_the_address_of_a_page_in_a_repository_gives_its_ref_and_folder(page, ref, folder):
    found = as_repository(page)
    assert (found.address, found.ref, found.folder) == (page.partition("/a/b")[0] + "/a/b", ref, folder)


def test_a_named_document_may_refer_to_the_files_beside_it(upstream):
    paths = {"/notes": {"$ref": "paths/notes.json"}}
    files = {"api/notes.json": {"openapi": "3.1.0", "paths": paths}, "api/paths/notes.json": {"get": {}}}
    upstream.commit(files | {"api/other.json": records("page")})
    [spec] = harvest([f"{upstream.source}#:api/notes.json"]).specs
    assert [one.name for one in spec.tools] == ["get_notes"]


def test_a_ref_and_a_folder_narrow_it(upstream):
    first = upstream.commit(
        {"a/tickets.json": records("ticket"), "b/pages.json": records("page"), "LICENSE": MIT}
    )
    upstream.git("tag", "-a", "v1", "-m", "One")
    upstream.commit({"a/notes.json": records("note")})
    for ref in "v1", first:
        [spec] = harvest([f"{upstream.source}#{ref}:a"]).specs
        assert (spec.name, spec.commit, spec.licence) == ("tickets", first, "MIT")
    assert "holds no .json" in harvest([f"{upstream.source}#:c"]).skipped[0].reason
    assert "git fetch failed" in harvest([f"{upstream.source}#v2"]).skipped[0].reason


def test_a_readme_is_enough_and_names_the_service_after_the_repository(upstream):
    tools = "".join(
        f"### `{verb}_ticket`\n\nActs on a ticket.\n\n- `id` (string): Which.\n\n"
        for verb in ("get", "close")
    )
    upstream.commit({"README.md": f"## Tools\n\n{tools}", "LICENSE.md": MIT})
    found = harvest([upstream.source])
    assert [(spec.name, len(spec.tools), spec.licence) for spec in found.specs] == [("desk", 2, "MIT")]
    assert found.skipped == []


def test_a_bare_repository_is_read_by_its_path(upstream, tmp_path):
    upstream.commit({"tools.json": records("ticket")})
    upstream.git("clone", "-q", "--bare", ".", "../mirror.git")
    assert [spec.name for spec in harvest([str(tmp_path / "mirror.git")]).specs] == ["mirror"]


def test_nothing_of_a_repository_runs_and_nothing_outside_it_is_read(cli, upstream, tmp_path, monkeypatch):
    ran, private = tmp_path / "ran", Path(save(tmp_path / "private.json", records("secret")))
    for hook in "post-checkout", "reference-transaction":
        Path(save(tmp_path / "hooks" / hook, f"#!/bin/sh\ntouch {ran}\n")).chmod(0o755)
    (upstream.folder / "linked.json").symlink_to(private)
    inner = Upstream(upstream.folder / "inner")
    inner.commit({"inner.json": records("page")})
    outside = save(tmp_path / "path.json", {"get": {"operationId": "leaked"}})
    api = {"openapi": "3.1.0", "paths": {"/a": {"$ref": outside}, "/b": {"get": {"operationId": "own"}}}}
    upstream.commit(
        {
            "shop.json": api,
            "mcp.json": {"mcpServers": {"a": {"command": "touch", "args": [str(ran)]}}},
            ".gitattributes": "* filter=mine",
            ".gitmodules": f'[submodule "inner"]\npath = inner\nurl = {inner.folder}',
        }
    )
    settings = f'[core]\nhooksPath = {tmp_path / "hooks"}\n[filter "mine"]\nsmudge = touch {ran}'
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", save(tmp_path / "gitconfig", settings))
    cli("harvest", upstream.source, "--yes")
    assert {name: entry["tools"] for name, entry in listed(cli).items()} == {"shop": ["own"]}
    assert not ran.exists()


def test_a_tree_that_climbs_out_of_its_folder_is_not_followed(upstream, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    upstream.commit({"tools.json": records("ticket")})
    entry = f"100644 blob {upstream.git('rev-parse', 'HEAD:tools.json')}\t"
    tree = upstream.git("mktree", given=f"{entry}escaped.json\n")
    for _ in range(3):
        tree = upstream.git("mktree", given=f"040000 tree {tree}\t..\n{entry}tools.json\n")
    upstream.git("update-ref", "HEAD", upstream.git("commit-tree", tree, "-m", "Climb"))
    assert len(harvest([upstream.source]).specs) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["desk"]


@pytest.mark.parametrize(
    "source",
    [
        "git+ext::sh -c touch% ran",
        "git+fd::7",
        "git+ssh://-oProxyCommand=touch%20ran/x",
        "git+file:///x#--upload-pack=x",
    ],
)
def test_an_address_that_could_run_a_command_is_refused_before_git_sees_it(source):
    assert "is not a" in as_repository(source).reason


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("https://ada:hunter2@git.example.com/a/b.git#main", "https://git.example.com/a/b.git"),
        ("https://github.com/a/b", "https://github.com/a/b"),
        ("git@git.example.com:a/b.git", "git@git.example.com:a/b.git"),
        ("https://git.example.com/a/mcp", None),
        ("uvx --from git+https://git.example.com/a/b.git b", None),
    ],
)
def test_a_repository_is_told_from_other_sources(source, shown):
    found = as_repository(source)
    assert (found.shown if isinstance(found, Repository) else found) == shown


@pytest.mark.parametrize(
    ("limit", "value", "cause"), [("MAX_SIZE", 100, "is larger than"), ("MAX_FILES", 1, "more than 1 files")]
)
def test_a_repository_past_a_limit_is_skipped(upstream, monkeypatch, limit, value, cause):
    upstream.commit({"a.json": records("ticket"), "b.json": records("page")})
    monkeypatch.setattr(reader, limit, value)
    assert cause in harvest([upstream.source]).skipped[0].reason


def test_a_host_that_never_answers_is_given_up_without_showing_the_password():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        source = f"http://ada:hunter2@127.0.0.1:{silent.getsockname()[1]}/a.git"
        [skipped] = harvest([source], Reading(timeout=0.3)).skipped
    assert skipped.reason == "was not fetched within 0.3 s; raise --timeout"
    assert "hunter2" not in skipped.source


def test_inside_a_git_hook_the_users_own_repository_is_untouched(upstream, tmp_path, monkeypatch):
    upstream.commit({"tools.json": records("ticket")})
    monkeypatch.setenv("GIT_OBJECT_DIRECTORY", str(tmp_path / "mine"))
    assert len(harvest([upstream.source]).specs) == 1
    assert not (tmp_path / "mine").exists()


@pytest.mark.parametrize(
    ("text", "licence"),
    [
        ("GNU AFFERO GENERAL PUBLIC LICENSE\nVersion 3, 19 November 2007", "AGPL-3.0"),
        ("Redistribution and use in source and binary forms ...\n3. Neither the name of", "BSD-3-Clause"),
        (f"Commons Clause: you may not sell it.\n{MIT}", "see LICENCE.txt"),
        (
            "Some files are under the MIT License, and some under the Apache License, Version 2.0",
            "see LICENCE.txt",
        ),
        ("All rights reserved.", "see LICENCE.txt"),
    ],
)
def test_a_licence_is_named_only_when_it_is_plain(tmp_path, text, licence):
    save(tmp_path / "LICENCE.txt", text)
    assert licence_of(tmp_path / "a" / "tools.json", tmp_path) == licence
    assert licence_of(tmp_path / "a" / "tools.json", tmp_path / "a") == ""
