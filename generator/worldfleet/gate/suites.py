"""A service's test files, sorted by the tool that they test."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from worldfleet.formats.cases import Case, ToolCases
from worldfleet.formats.errors import BadInput, NewerFormat, suggest
from worldfleet.formats.workspace import Draft
from worldfleet.formats.yaml_text import line_of

_TOOL_LINE = re.compile(r"""^tool:[ \t]*["']?([\w-]+)""", re.MULTILINE)


@dataclass
class Suite:
    cases: list[Case] = field(default_factory=list)
    broken: dict[str, str] = field(default_factory=dict)
    """Why each file that cannot be used cannot, by its path."""


def read_suites(draft: Draft) -> defaultdict[str | None, Suite]:
    """Each tool's suite. Broken files that cannot be traced to a tool are under None."""
    suites: defaultdict[str | None, Suite] = defaultdict(Suite)
    for path in draft.tests:
        try:
            document = read_cases(draft, path)
        except NewerFormat:
            raise
        except BadInput as error:
            suites[_owner(draft, path)].broken[path] = error.line
        else:
            suites[document.tool].cases += document.cases
    return suites


def read_cases(draft: Draft, path: str) -> ToolCases:
    text = draft.files[path]
    document = ToolCases.parse(text, path)
    names = [tool.name for tool in draft.spec.tools]
    if document.tool not in names:
        place = f"{path}:{line_of(text, ('tool',))}"
        raise BadInput(f'{place}: {draft.name} has no tool "{document.tool}"', suggest(document.tool, names))
    return document


def _owner(draft: Draft, path: str) -> str | None:
    names = [tool.name for tool in draft.spec.tools]
    if (declared := _TOOL_LINE.search(draft.files[path])) and declared[1] in names:
        return declared[1]
    functions = {name: entry.function for name, entry in draft.service.tools.items()}
    return next((name for name in names if functions.get(name, name) == PurePosixPath(path).stem), None)
