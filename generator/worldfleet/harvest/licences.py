"""Names the licence that a file stands under, from the nearest licence file."""

import re
from pathlib import Path

LICENCE_FILE = re.compile(r"((un)?licen[cs]e|copying)([-.][\w.-]+)?", re.IGNORECASE)

_OPENING = 1500
"""Bytes. Further on, one licence often mentions others."""
_MARKS = {
    "AGPL-3.0": r"gnu affero general public license version 3",
    "LGPL-3.0": r"gnu lesser general public license version 3",
    "LGPL-2.1": r"gnu lesser general public license version 2\.1",
    "GPL-3.0": r"gnu general public license version 3",
    "GPL-2.0": r"gnu general public license version 2",
    "Apache-2.0": r"apache license version 2\.0",
    "MPL-2.0": r"mozilla public license version 2\.0",
    "MIT": r"\bmit license|permission is hereby granted free of charge to any person obtaining a copy",
    "ISC": r"\bisc license",
    "BSD-3-Clause": r"redistribution and use in source and binary forms.*neither the name",
    "BSD-2-Clause": r"redistribution and use in source and binary forms(?!.*neither the name)",
    "CC0-1.0": r"cc0 1\.0 universal",
    "Unlicense": r"free and unencumbered software released into the public domain",
}
_RIDER = "commons clause"


def licence_of(path: Path, root: Path) -> str:
    """An SPDX identifier, or else the file to read. Only folders from `path` up to `root` are searched."""
    for folder in path, *path.parents:
        if not folder.is_relative_to(root):
            break
        files = [file for file in folder.glob("*") if LICENCE_FILE.fullmatch(file.name) and file.is_file()]
        if files:
            return ", ".join(sorted(set(map(_identify, files))))
    return ""


def _identify(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            text = re.sub(r"[\s,#*]+", " ", stream.read(_OPENING).decode(errors="replace").lower())
    except OSError:
        text = ""
    found = [name for name, mark in _MARKS.items() if re.search(mark, text)]
    if declared := re.search(r"spdx-license-identifier: (\S+)", text):
        found = [name for name in _MARKS if name.lower() == declared[1]]
    return found[0] if len(found) == 1 and _RIDER not in text else f"see {file.name}"
