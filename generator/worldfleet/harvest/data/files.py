"""Reads a data file, or a folder of them, into data sets."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

import chardet

from worldfleet.formats.errors import BadInput
from worldfleet.formats.limits import MAX_BYTES, read_bytes
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.data.database import MAGIC, read_database
from worldfleet.harvest.data.dataset import UNSTATED, Conventions, Dataset
from worldfleet.harvest.data.delimited import read_delimited
from worldfleet.harvest.data.records import datasets_in, from_records
from worldfleet.harvest.data.values import settle
from worldfleet.harvest.parsing import parse_json, unfenced
from worldfleet.harvest.paths import suggest_path
from worldfleet.runtime.db.cells import quoted

MAX_COLUMNS = 900
"""Each may become a property of a tool, and SQLite takes 2,000."""

_DELIMITED = (".csv", ".tsv", ".tab", ".psv")
_LINES = (".jsonl", ".ndjson")
_DATABASES = (".db", ".db3", ".sqlite", ".sqlite3")
_BESIDE_A_DATABASE = ("-wal", "-shm", "-journal")
_KINDS = "CSV, TSV, JSON, JSON Lines or SQLite"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
"""With any other code page among these, a short file that holds `José` is read as `Josй`."""


@dataclass(frozen=True)
class Data:
    name: str
    """Of the folder, or of the file without its extension."""
    datasets: list[Dataset] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    """The files that are not data."""


def read_data(path: Path, conventions: Conventions = UNSTATED) -> Data:
    """Raises `BadInput` if any data file cannot be read for sure, since a part of the data would mislead."""
    if not path.exists():
        raise BadInput(f"--data {path}: no such file or folder", suggest_path(str(path)))
    data = Data(path.resolve().name if path.is_dir() else path.stem)
    for file in _files(path) if path.is_dir() else [path]:
        try:
            found = _read(file, conventions, named=file == path)
        except OSError as error:
            raise BadInput(f"{file}: cannot be read: {error.strerror}", "check its permissions") from None
        if found is None:
            data.skipped.append(Skipped(source=str(file), reason=f"is not {_KINDS}"))
        for dataset in found or ():
            if len(dataset.columns) > MAX_COLUMNS:
                raise BadInput(f"{dataset.origin}: has more than {MAX_COLUMNS:,} columns", "leave some out")
            if dataset.columns:
                settle(dataset, conventions)
                data.datasets.append(dataset)
            else:
                data.skipped.append(Skipped(source=dataset.origin, reason="has no records, so no columns"))
    if not data.datasets:
        raise BadInput(f"--data {path}: holds no data", f"give {_KINDS}; save a workbook's sheets as CSV")
    return data


def _files(folder: Path) -> list[Path]:
    """Hidden files, archive and lock litter, and a workspace's own folders are passed over."""
    ours = ("servers", "tool_tests", "manifests") if (folder / ".worldfleet").is_dir() else ()
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and (parts := file.relative_to(folder).parts)[0] not in ours
        if not any(part.startswith((".", "__MACOSX", "~$")) for part in parts)
        if not file.name.endswith(_BESIDE_A_DATABASE)
    ]


def _read(path: Path, conventions: Conventions, *, named: bool) -> list[Dataset] | None:
    suffix, origin = path.suffix.lower(), str(path)
    with path.open("rb") as file:
        if file.read(len(MAGIC)) == MAGIC or (suffix in _DATABASES and path.name.lower() != "thumbs.db"):
            return read_database(path, conventions.encoding)
    if suffix not in (*_DELIMITED, *_LINES, ".json") and not (named and suffix in ("", ".txt")):
        return None
    notes: list[str] = []
    text = unfenced(decoded(read_bytes(path, MAX_BYTES), origin, conventions.encoding, notes))
    if suffix in (*_LINES, ".json") or (suffix not in _DELIMITED and text.lstrip()[:1] in ("{", "[")):
        found = _from_json(path, text)
    else:
        found = [read_delimited(path.stem, origin, text.replace("\0", ""))]
    found[0].notes[:0] = notes
    return found


def _from_json(path: Path, text: str) -> list[Dataset]:
    try:
        values = parse_json(text, path)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: cannot be parsed: {error}", "correct the file") from None
    if not values:
        raise BadInput(f"{path}: the file is empty", "export it again, or remove it")
    if len(values) == 1 and (path.suffix.lower() not in _LINES or isinstance(values[0], list)):
        return (
            datasets_in(path.stem, str(path), values[0]) if values[0] != [] else [Dataset("", str(path), {})]
        )
    lines = [number for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    return [from_records(path.stem, str(path), values, lines if len(lines) == len(values) else ())]


def decoded(raw: bytes, path: str, stated: str | None, notes: list[str]) -> str:
    encoding = stated or chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeError as error:
        raise BadInput(f"{path}: is not text: {error}", "name its --encoding, or save it as UTF-8") from None
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    guessed = encoding and not stated and not encoding.lower().startswith("utf")
    if guessed and (odd := re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", text)):
        line = text.count("\n", 0, odd.start()) + 1
        notes.append(f"{path}:{line}: read as {encoding}; if {quoted(odd[0])} is wrong, name the --encoding")
    return text
