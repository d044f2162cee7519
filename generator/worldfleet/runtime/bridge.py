"""The way from tool code to `db`, which is the same inside the sandbox and outside it."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from worldfleet.formats.errors import WorldfleetError
from worldfleet.runtime.db import METHODS, Db
from worldfleet.runtime.values import Unfit, as_json
from worldfleet.store.budget import Budget

MAX_SECONDS = 5.0
MAX_DB_CALLS = 10_000


class Crash(Exception):
    """Tool code failed, at `line` of its file if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause, self.line = cause, line


class Bridge:
    """Has each of `db`'s methods. It lets only JSON through, and stops a call that has run too long."""

    __slots__ = ("_args", "_budget", "_db")

    def __init__(self, db: Db, args: dict[str, Any], budget: Budget) -> None:
        self._db, self._args, self._budget = db, args, budget


def _bridged(method: str) -> Callable[..., Any]:
    def call(self: Bridge, /, *values: Any, **options: Any) -> Any:
        if monotonic() > self._budget.due:
            self._budget.check()
        try:
            if values and values[0] is self._args:  # Checked already, and a plain function alters nothing.
                given = [values[0], *as_json(values[1:])]
            else:
                given = as_json(values)
            if options:
                options = as_json(options)
        except Unfit as unfit:
            raise Crash(f"what it gave db.{method} {unfit}") from None
        return getattr(self._db, method)(*given, **options)

    return call


for _method in METHODS:
    setattr(Bridge, _method, _bridged(_method))


def cause_of(error: Exception) -> str:
    if isinstance(error, Crash):
        return error.cause
    if isinstance(error, WorldfleetError):
        return error.line
    return f"{type(error).__name__}: {error}"
