"""Reads files and folders, each file by the reader for its type."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput, check_version
from worldfleet.formats.names import service_name
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.openapi import is_openapi, read_openapi
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.parsing import MAX_BYTES, encodable, is_fenced, parse_file
from worldfleet.harvest.reading import PLAINLY, Reading
from worldfleet.harvest.shapes import DATA_HINT, Listing, find_listings
from worldfleet.harvest.tools import read_tools

_PAGES = (".md", ".markdown", ".mdx", ".html", ".htm")
SUFFIXES = (".json", ".jsonc", ".jsonl", ".ndjson", ".yaml", ".yml", ".snap", *_PAGES)
GENERIC_STEMS = ("tools", "tools-list", "tools_list", "spec", "server", "manifest", "mcp", "index", "stdin")
_OTHER_KINDS = {
    **dict.fromkeys((".csv", ".tsv", ".db", ".sqlite", ".sqlite3"), DATA_HINT),
    **dict.fromkeys((".xlsx", ".xls", ".ods"), "save each sheet as CSV, for `generate --data`"),
    **dict.fromkeys((".pdf", ".docx", ".doc", ".odt"), "save a document as Markdown, HTML or plain text"),
}


def read_spec(path: Path) -> Spec:
    """The service that one file describes."""
    return _read(path, PLAINLY, "")[0]


def read_path(path: Path, reading: Reading = PLAINLY, url: str = "") -> Iterator[Found | Skipped]:
    """A file's service, or those of all the files under a folder. `url` is where a download came from."""
    if not path.is_dir():
        yield from _read_files([path], path.parent, reading, url)
        return
    errors: list[OSError] = []
    outcomes: list[Found | Skipped] = []
    pages: list[Path] = []
    hints: dict[str, None] = {}
    for folder, subfolders, names in os.walk(path, onerror=errors.append):
        subfolders[:] = sorted(name for name in subfolders if name[0] != "." and name != "node_modules")
        files = [Path(folder, name) for name in sorted(names) if name[0] != "."]
        hints |= dict.fromkeys(filter(None, (_OTHER_KINDS.get(file.suffix.lower()) for file in files)))
        # A pipe would block for ever, but a broken link is worth a message.
        files = [file for file in files if file.suffix.lower() in SUFFIXES and not file.is_fifo()]
        pages += [file for file in files if file.suffix.lower() in _PAGES]
        others = [file for file in files if file.suffix.lower() not in _PAGES]
        outcomes += _read_files(others, Path(folder), reading, url)
    if pages:
        from worldfleet.harvest.pages import read_pages  # Only pages need pay for their parsers.

        outcomes += read_pages(pages, path, [one.spec for one in outcomes if isinstance(one, Found)])
    yield from outcomes
    for error in errors:
        yield Skipped(source=encodable(error.filename), reason=f"cannot be read: {error.strerror}")
    if not (outcomes or errors):
        lacks = "page that documents tools or requirements" if pages else f"{', '.join(SUFFIXES)} files"
        yield skip(str(path), BadInput(f"the folder holds no {lacks}", "; ".join(hints)))


def _read_files(files: list[Path], folder: Path, reading: Reading, url: str) -> Iterator[Found | Skipped]:
    """Files of one tool each, side by side, are one service."""
    folder = folder.resolve()
    lone: list[tuple[Found, Listing]] = []
    for file in files:
        try:
            spec, listing = _read(file, reading, url)
        except BadInput as error:
            yield skip(str(file), error)
            continue
        found = Found(
            spec, origin=str(file.resolve()), qualifier=file.stem.rpartition("__")[0] or folder.name
        )
        if listing and listing.lone:
            lone.append((found, listing))
        else:
            yield found
    if len(lone) == 1:
        yield lone[0][0]
    elif lone:
        source = encodable(folder.name)
        tools, skipped = read_tools([listing.entries[0] for _, listing in lone], str(folder), source)
        named = folder.parent if folder.name.lower() in GENERIC_STEMS else folder
        spec = Spec(name=service_name(named.name), source=source, tools=tools, skipped=skipped)
        yield Found(spec, origin=str(folder), qualifier=folder.parent.name)


def _read(path: Path, reading: Reading, url: str) -> tuple[Spec, Listing | None]:
    if hint := _OTHER_KINDS.get(path.suffix.lower()):
        raise BadInput(f"{path}: a {path.suffix} file is no source of tools", hint)
    if _is_page(path):
        from worldfleet.harvest.pages import read_page

        return read_page(path), None
    document, source = parse_file(path), encodable(path.name)
    if is_openapi(document):
        return read_openapi(document, path, source, reading, url), None
    listing, *others = find_listings(document, str(path))
    tools, skipped = read_tools(listing.entries, str(path), source)
    if ours := _as_ours(document, path):
        earlier = {tool.name: tool for tool in ours.tools}
        for tool in tools:
            if before := earlier.get(tool.name):
                tool.repairs[:0], tool.http = before.repairs, before.http
        changes = {"name": service_name(ours.name), "tools": tools, "skipped": ours.skipped + skipped}
        return ours.model_copy(update=changes), listing
    names = listing.names
    for other in others:
        if other.names.isdisjoint(names):
            reason = f"a smaller list of tools ({', '.join(sorted(other.names)[:3])}) needs a file of its own"
            skipped.append(Skipped(source=source, reason=reason))
    description = listing.about("description", "instructions", "overview")
    spec = Spec(
        name=_name(path, listing),
        description=description,
        source=source,
        licence=listing.about("license", "licence")[:100],
        tools=tools,
        skipped=skipped,
    )
    return spec, listing


def _is_page(path: Path) -> bool:
    """Markdown or HTML, or a `.txt` file that holds no list of tools in JSON or YAML."""
    if path.suffix.lower() not in (*_PAGES, ".txt") or is_fenced(text := read_text(path, MAX_BYTES)):
        return False
    is_data = re.search(
        r"\A\s*[\[{]|^[ -]*(?:input_?[sS]chema|parameters|openapi|swagger):", text, re.MULTILINE
    )
    return path.suffix.lower() in _PAGES or not is_data


def _as_ours(document: Any, path: Path) -> Spec | None:
    if not isinstance(document, dict) or not {"version", "name", "tools"} <= set(document):
        return None
    version = document["version"]
    if path.name == "spec.json" and isinstance(version, int):
        check_version(path, version, Spec.VERSION)
    try:
        return Spec.model_validate(document | {"version": Spec.VERSION}) if isinstance(version, int) else None
    except ValidationError:
        return None


def _name(path: Path, listing: Listing) -> str:
    stem = path.stem.rstrip("_").rpartition("__")[2]
    if stem.lower() in GENERIC_STEMS:
        stem = listing.about("serverName", "server_name", "name").rpartition("/")[2] or stem
    return service_name(stem)
