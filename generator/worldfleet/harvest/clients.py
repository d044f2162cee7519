"""Reads the servers out of an MCP client's configuration. It starts and contacts none of them."""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.launches import Launch
from worldfleet.harvest.outcomes import skip
from worldfleet.harvest.parsing import mapping, parse_file, plain
from worldfleet.harvest.targets import split_command

_SECTIONS = ("mcpServers", "mcp_servers", "servers")
_URL_KEYS = ("httpUrl", "url", "serverUrl")
_CLIENT_FOLDERS = (".vscode", ".cursor", ".gemini", ".codex")
_HINT = "correct it in the configuration"


def read_client(path: Path) -> list[Launch | Skipped]:
    """Nothing, unless the file is a client's configuration."""
    is_toml = path.suffix.lower() == ".toml"
    try:
        servers = _servers(_parse_toml(path) if is_toml else parse_file(path))
    except BadInput as error:
        return [skip(str(path), error)] if is_toml else []
    if not servers and is_toml:
        return [skip(str(path), BadInput("configures no servers", "expected [mcp_servers.NAME] tables"))]
    found: list[Launch | Skipped] = []
    for name, entry in servers.items():
        try:
            found.append(_launch(name, entry, path))
        except BadInput as error:
            found.append(skip(f"{path}: {name}", error))
    return found


def _parse_toml(path: Path) -> Any:
    try:
        return plain(tomllib.loads(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: not TOML: {error}", "correct the file") from None


def _servers(document: Any) -> dict[str, Any]:
    """VS Code's settings keep them under `mcp`, and Claude Code's own file has more for each project."""
    document = mapping(document)
    this_project = mapping(mapping(document.get("projects")).get(str(Path.cwd())))
    servers: dict[str, Any] = {}
    for holder in document, mapping(document.get("mcp")), this_project:
        for section in _SECTIONS:
            entries = mapping(holder.get(section))
            # Many other files have `servers`.
            if section != "servers" or any(
                {"command", *_URL_KEYS} & set(mapping(e)) for e in entries.values()
            ):
                servers |= entries
    return servers


def _launch(name: str, entry: Any, path: Path) -> Launch:
    entry = mapping(entry)
    if entry.get("disabled") is True or entry.get("enabled") is False:
        raise BadInput("is turned off")
    beside = path.absolute().parent
    project = beside.parent if beside.name in _CLIENT_FOLDERS else beside
    given = {
        "workspaceFolder": str(project),
        "workspaceFolderBasename": project.name,
        "workspacePath": str(Path.cwd()),
        "extensionPath": str(beside),
        "userHome": os.path.expanduser("~"),  # noqa: PTH111  # Path raises where there is no home
        "pathSeparator": os.sep,
        "/": os.sep,
    }
    holder, place = plain([str(path), f"{path.resolve()}#{name}"])
    if url := next((_text(entry, key) for key in _URL_KEYS if entry.get(key)), ""):
        return Launch(name=name, holder=holder, place=place, given=given, url=url, headers=_headers(entry))

    words = _words(entry)
    if "stdio" in words and any(Path(word).stem == "worldfleet" for word in words):
        raise BadInput("is a twin already")
    passed = {variable: f"${{{variable}:-}}" for variable in _list(entry, "env_vars")}
    # A client starts a project's servers in that project.
    of_project = (project != beside or path.name == ".mcp.json") and project != Path(given["userHome"])
    folder = _text(entry, "cwd") or (str(project) if of_project and project != Path.cwd() else "")
    return Launch(
        name=name,
        holder=holder,
        place=place,
        given=given,
        words=words,
        env=passed | _pairs(entry, "env"),
        env_file=_within(project, _text(entry, "envFile")),
        folder=_within(project, folder),
    )


def _words(entry: dict[str, Any]) -> list[str]:
    if not (command := _text(entry, "command").strip()):
        raise BadInput('has neither "command" nor "url"', _HINT)
    arguments = _list(entry, "args")
    # Cursor takes a whole command line here.
    is_line = not arguments and " " in command and not os.path.exists(command)  # noqa: PTH110
    try:
        return split_command(command) if is_line else [command, *arguments]
    except ValueError:
        raise BadInput('"command" has an open quote', _HINT) from None


def _headers(entry: dict[str, Any]) -> dict[str, str]:
    headers = _pairs(entry, "headers") | _pairs(entry, "http_headers")
    headers |= {name: f"${{{variable}}}" for name, variable in _pairs(entry, "env_http_headers").items()}
    if variable := _text(entry, "bearer_token_env_var"):
        headers["Authorization"] = f"Bearer ${{{variable}}}"
    return headers


def _within(project: Path, path: str) -> str:
    return path if not path or path.startswith(("$", "~")) else str(project / path)


def _text(entry: dict[str, Any], key: str) -> str:
    return _scalar(entry.get(key), key)


def _list(entry: dict[str, Any], key: str) -> list[str]:
    if not isinstance(values := entry.get(key) or [], list):
        raise BadInput(f'"{key}" is not a list', _HINT)
    return [_scalar(value, key) for value in values]


def _pairs(entry: dict[str, Any], key: str) -> dict[str, str]:
    if not isinstance(values := entry.get(key) or {}, dict):
        raise BadInput(f'"{key}" does not map names to values', _HINT)
    return {name: _scalar(value, key) for name, value in values.items() if value is not None}


def _scalar(value: Any, key: str) -> str:
    if isinstance(value, dict | list):
        raise BadInput(f'"{key}" holds a list or an object where text belongs', _HINT)
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
