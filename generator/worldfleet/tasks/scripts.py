"""Running a task's Python, which is as untrusted as a tool's: its program, and its verification script."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from worldfleet.formats.errors import BadInput
from worldfleet.runtime.toolcode import Crash
from worldfleet.runtime.values import Unfit, as_json


def run_script(
    what: str, code: str, function: str, methods: Mapping[str, Callable[..., Any]], now: datetime, *given: Any
) -> Any:
    """What `function(world, *given)` returns, where `world` has those methods. `what` names it in errors."""
    from worldfleet.runtime import sandbox

    try:
        return as_json(sandbox.run_on_world(f"{code}\n", function, methods, as_json(given), now))
    except Crash as crash:
        place = f" at line {crash.line}" if crash.line else ""
        raise BadInput(f"{what} failed{place}: {crash.cause[:500]}", "correct it") from None
    except Unfit as unfit:
        raise BadInput(f"{what}: a value {unfit}", "use only JSON's types") from None
