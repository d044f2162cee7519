"""Asserting on an episode's calls, with a failure that says what happened instead."""

from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.runtime.db.cells import to_json
from worldfleet.runtime.records import Call

_SHOWN = 20


def matching_calls(
    calls: Sequence[Call], service: str, tool: str, args: Mapping[str, Any], times: int | None
) -> list[Call]:
    __tracebackhide__ = True
    own = [call for call in calls if (call.service, call.tool) == (service, tool)]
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
