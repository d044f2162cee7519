"""Cuts services down to the tools that the user asked for."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.spec import Skipped, Spec, ToolSpec
from worldfleet.harvest.reading import Reading

MOST_TOOLS = 128


def select(specs: Sequence[Spec], reading: Reading) -> tuple[list[Spec], list[Skipped]]:
    """The specs with only their chosen tools, and those that have none left."""
    tools = [tool for spec in specs for tool in spec.tools]
    for option, patterns in (("--include", reading.include), ("--exclude", reading.exclude)):
        for pattern in patterns:
            if tools and not any(_matches(tool, pattern) for tool in tools):
                labels = dict.fromkeys(label for tool in tools for label in _labels(tool))
                raise BadInput(
                    f"{option} {pattern}: matches no tool's name, tag or path", suggest(pattern, labels)
                )
    kept, emptied = [], []
    for spec in specs:
        if chosen := [tool for tool in spec.tools if _is_chosen(tool, reading)]:
            kept.append(_with_only(spec, chosen))
        else:
            emptied.append(Skipped(source=spec.source, reason="--include and --exclude leave it no tool"))
    return kept, emptied


def crowding(spec: Spec) -> str | None:
    """A warning, if the service is too large for clients."""
    if len(spec.tools) <= MOST_TOOLS:
        return None
    tags = dict.fromkeys(tag for tool in spec.tools if tool.http for tag in tool.http.tags)
    examples = f" (tags: {', '.join(list(tags)[:5])}{', ...' if len(tags) > 5 else ''})" if tags else ""
    return (
        f"{len(spec.tools):,} tools are more than clients accept (VS Code {MOST_TOOLS}, Cursor 40);"
        f" choose some with --include or --exclude{examples}"
    )


def _is_chosen(tool: ToolSpec, reading: Reading) -> bool:
    wanted = not reading.include or any(_matches(tool, pattern) for pattern in reading.include)
    return wanted and not any(_matches(tool, pattern) for pattern in reading.exclude)


def _matches(tool: ToolSpec, pattern: str) -> bool:
    """A path also matches those below it."""
    pattern = re.sub(r"[\[?]", r"[\g<0>]", pattern)  # Only `*` is special.
    patterns = [pattern, *([f"{pattern.rstrip('/')}/*"] if pattern.startswith("/") else [])]
    return any(fnmatchcase(label.lower(), one.lower()) for label in _labels(tool) for one in patterns)


def _labels(tool: ToolSpec) -> Iterator[str]:
    yield tool.name
    yield from (*tool.http.tags, tool.http.path) if tool.http else ()


def _with_only(spec: Spec, tools: list[ToolSpec]) -> Spec:
    names, stated = {tool.name for tool in tools}, spec.blueprint
    if stated:
        stated = stated.model_copy(
            update={"tools": {n: plan for n, plan in stated.tools.items() if n in names}}
        )
    return spec.model_copy(update={"tools": tools, "blueprint": stated})
