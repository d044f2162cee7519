"""A whole document as a spec."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import distinct, portable, service_name
from worldfleet.formats.spec import Skipped, Spec, ToolSpec
from worldfleet.harvest.openapi.inlining import Inliner
from worldfleet.harvest.openapi.operations import Operation
from worldfleet.harvest.openapi.references import References, Unreachable
from worldfleet.harvest.parsing import mapping
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.schemas import Unusable
from worldfleet.harvest.tools import check_size

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
_GENERIC_STEM = re.compile(r"([-_. ]*(open-?api|swagger|api|spec|docs?|index|schema|stdin|v?\d+))+", re.I)
_TITLE_ENDING = re.compile(r"[\s-]+(open|rest )?api( v?[\d.]+)?$", re.I)
_LONGEST_DESCRIPTION = 2000


def is_openapi(document: Any) -> bool:
    if not isinstance(document, dict) or "tools" in document:
        return False
    return any(isinstance(document.get(key), str | int | float) for key in ("openapi", "swagger"))


def read_openapi(document: dict[str, Any], path: Path, source: str, reading: Reading, url: str = "") -> Spec:
    """`url` is where the file at `path` was downloaded from, if it was."""
    version = str(document.get("openapi") or document.get("swagger"))
    if version.partition(".")[0] not in ("2", "3"):
        raise BadInput(f"{path}: is OpenAPI version {version[:20]!r}", "convert it to 2.0, 3.0 or 3.1")
    references = References(document, url or path.resolve().as_uri(), reading)
    inliner = Inliner(references)
    tools: list[ToolSpec] = []
    faults: list[str] = []
    size = 0
    for operation in _operations(references, inliner, faults):
        try:
            tools.append(operation.tool())
            check_size(size := size + len(tools[-1].model_dump_json()), path)
        except Unusable as error:
            faults.append(f"{operation}: its schema {error}")
        except Unreachable as error:
            faults.append(f"{operation}: {error}")
    if not tools:
        cause = f"has no usable operations: {faults[0]}" if faults else "has no operations under `paths`"
        raise BadInput(f"{path}: {cause}", "give the document that lists the API's paths")
    _name_apart(tools)
    info = mapping(document.get("info"))
    title, about = (str(info.get(key) or "").strip() for key in ("title", "description"))
    licence = mapping(info.get("license"))
    generic = _GENERIC_STEM.fullmatch(path.stem) and title
    return Spec(
        name=service_name(_TITLE_ENDING.sub("", title) if generic else path.stem),
        description=f"{title}\n\n{about}".strip()[:_LONGEST_DESCRIPTION],
        source=source,
        licence=str(licence.get("identifier") or licence.get("name") or "")[:100],
        tools=tools,
        skipped=[Skipped(source=source, reason=reason) for reason in [*faults, *inliner.faults]],
    )


def _operations(references: References, inliner: Inliner, faults: list[str]) -> Iterator[Operation]:
    for path, entry in mapping(references.root.get("paths")).items():
        try:
            item = references.follow(entry)
        except Unreachable as error:
            faults.append(f"{path}: {error}")
            continue
        for method, operation in item.items() if not path.startswith("x-") else ():
            if method.lower() in _METHODS and isinstance(operation, dict):
                yield Operation(method.upper(), path, operation, item, inliner)


def _name_apart(tools: list[ToolSpec]) -> None:
    """Operation ids were not written as tool names, so they get the form that every client takes."""
    for tool, name in zip(tools, distinct(portable(tool.name) for tool in tools), strict=True):
        if name != tool.name:
            tool.repairs.append(f"Renamed from the operation id {tool.name[:200]!r}.")
            tool.name = name
