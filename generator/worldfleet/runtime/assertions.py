"""Asserting on an episode's calls, with a failure that says what happened instead."""

from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.runtime.db.cells import to_json
from worldfleet.runtime.records import Call
from worldfleet.runtime.tools import Function

_SHOWN = 20


def matching_calls(
    calls: Sequence[Call], service: str, function: Function, args: Mapping[str, Any], times: int | None
) -> list[Call]:
    __tracebackhide__ = True
    tool = function.tool
    own = [call for call in calls if (call.service, call.tool) == (service, tool)]
    if declared := function.input_schema.get("properties"):
        for name in args:  # With a misspelt one, `times=0` could never fail.
            if name not in declared and not any(name in call.arguments for call in own):
                raise BadInput(f'{service}.{tool} has no parameter "{name}"', suggest(str(name), declared))
    found = [call for call in own if call.ok and _holds(call.arguments, args)]
    if len(found) == times or (found and times is None):
        return found
    wanted = "a successful call" if times is None else f"{times} successful call{'s' * (times != 1)}"
    seen = [
        f"  {call.service}.{call.tool} {to_json(call.arguments)[:200]}"
        + ("" if call.ok else f": {call.error}")
        for call in (own or calls)[-_SHOWN:]
    ]
    with_args = f" with {dict(args)!r}" if args else ""
    summary = f"expected {wanted} to {service}.{tool}{with_args}, and found {len(found)}"
    raise AssertionError(
        "\n".join([f"{summary} among:", *seen]) if seen else f"{summary}: nothing was called"
    )


def _holds(actual: Any, expected: Any) -> bool:
    if isinstance(expected, Mapping) and isinstance(actual, dict):
        return all(_holds(actual.get(name), part) for name, part in expected.items())
    return bool(expected == actual)
