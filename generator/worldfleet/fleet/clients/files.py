"""Merging entries into a client's configuration file, which is the user's and may hold their secrets."""

import json
import os
import shutil
import tempfile
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from worldfleet.fleet.clients import jsonc
from worldfleet.fleet.clients.known import Client, Entry
from worldfleet.formats.errors import BadInput

_BY_HAND = "nothing was written; correct the file, or run without --write and paste the entries in"


@dataclass(frozen=True)
class Written:
    changed: bool
    backup: Path | None = None


def merge(text: str, client: Client, entries: Mapping[str, Entry], place: str) -> str:
    """`text` with `entries` among its servers, and all else as it was."""
    if not client.toml and jsonc.is_empty(text):
        text = f"{text.rstrip()}\n{{}}\n".lstrip()
    before = _parse(text, client, place)
    servers = {} if before.get(client.section) is None else before[client.section]
    if not isinstance(servers, dict):
        raise BadInput(f'{place}: "{client.section}" does not map names to servers', _BY_HAND)
    put: Callable[[str, tuple[str, str], Entry], str] = _put_toml if client.toml else jsonc.put
    for name, entry in entries.items():
        if servers.get(name) != entry:
            text = put(text, (client.section, name), entry)
    with suppress(BadInput):
        if _parse(text, client, place) == {**before, client.section: {**servers, **entries}}:
            return text
    raise BadInput(f"{place}: cannot be edited without changing its other settings", _BY_HAND)


def write(path: Path, client: Client, entries: Mapping[str, Entry]) -> Written:
    """Merge `entries` into the file at `path`, wholly or not at all."""
    # A link into a dotfiles repository must stay a link.
    target = Path(os.path.realpath(path))
    exists = target.exists()
    old = target.read_bytes() if exists else b""
    encoding = json.detect_encoding(old)
    try:
        text = old.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: byte {error.start} is not UTF-8", "save the file as UTF-8") from None
    if (merged := merge(text, client, entries, str(path))) == text:
        return Written(changed=False)
    if exists and not os.access(target, os.W_OK):
        raise BadInput(f"{path}: is read-only", _BY_HAND)

    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".worldfleet-") as folder:
        staged = Path(folder, "new")
        with staged.open("wb") as file:
            file.write(merged.encode(encoding))
            file.flush()
            os.fsync(file.fileno())
        backup = None
        if exists:
            shutil.copymode(target, staged)
            backup = Path(shutil.copy2(target, Path(folder, "old"))).replace(_free_backup(target))
        staged.replace(target)
    return Written(changed=True, backup=backup)


def _free_backup(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.bak{f'.{n}' if n > 1 else ''}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _parse(text: str, client: Client, place: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text) if client.toml else jsonc.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{place}:{error.lineno}: not JSON: {error.msg}", _BY_HAND) from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{place}: not {'TOML' if client.toml else 'JSON'}: {error}", _BY_HAND) from None
    if not isinstance(data, dict):
        raise BadInput(f"{place}: does not hold a JSON object", _BY_HAND)
    return data


def _put_toml(text: str, keys: tuple[str, str], entry: Entry) -> str:
    import tomlkit
    from tomlkit.items import InlineTable

    section, name = keys
    merged = f"{text.rstrip()}\n\n{tomlkit.dumps({section: {name: entry}})}".lstrip()
    try:
        tomllib.loads(merged)
    except tomllib.TOMLDecodeError:
        # Appending disturbs least, but cannot replace an entry or extend an inline table.
        document = tomlkit.parse(text)
        servers = document[section]
        table = tomlkit.inline_table() if isinstance(servers, InlineTable) else tomlkit.table()
        table.update(entry)
        servers[name] = table
        merged = tomlkit.dumps(document)
    return merged.replace("\r\n", "\n").replace("\n", "\r\n") if "\r\n" in text else merged
