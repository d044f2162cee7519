"""A page's entries as tools, with what had to be guessed among their repairs."""

from collections.abc import Sequence
from typing import Any

from worldfleet.formats.spec import Skipped, ToolSpec
from worldfleet.harvest.prose.entries import Entry
from worldfleet.harvest.prose.guesses import Guesser
from worldfleet.harvest.prose.parameters import Parameter, marking_habit, object_schema
from worldfleet.harvest.tools import read_tools

GUESSED = "The page gives no parameters, so these were guessed from the name"


def tools_of(entries: Sequence[Entry], source: str) -> tuple[list[ToolSpec], list[Skipped]]:
    habit = marking_habit(one for entry in entries for one in entry.parameters)
    # Where most tools have parameters, one that shows none takes none, unless it could not work so.
    thorough = 2 * sum(entry.documented for entry in entries) > len(entries)
    guesser = Guesser(entries)
    listed: list[dict[str, Any]] = []
    for entry in entries:
        parameters = entry.parameters
        if not (parameters or entry.schema) and entry.example:
            parameters = [Parameter(one.name, one.schema, one.required, one.parts) for one in entry.example]
            entry.repairs.append("Took the parameters from an example, which may leave some out.")
        elif not entry.documented:
            guessed = guesser.parameters(entry)
            if guessed and (not thorough or any(one.required for one in guessed)):
                parameters = guessed
                entry.repairs.append(f"{GUESSED}: {', '.join(one.name for one in guessed)}.")
        schema = entry.schema or object_schema(parameters, habit if entry.parameters else None)
        about = {"description": entry.description, "annotations": entry.annotations}
        listed.append({"name": entry.name, "inputSchema": schema, **about})
    tools, skipped = read_tools(listed, source, source)
    repairs = {entry.name: entry.repairs for entry in entries}
    for tool in tools:
        tool.repairs[:0] = repairs.get(tool.name, [])
    return tools, skipped
