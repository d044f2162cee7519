"""The way from tool code to `db`, which is the same inside the sandbox and outside it."""

import time
from collections.abc import Callable
from typing import Any

from worldfleet.formats.errors import WorldfleetError, suggest
from worldfleet.runtime.db import METHODS, Db
from worldfleet.runtime.values import Unfit, as_json

MAX_SECONDS = 5.0
MAX_DB_CALLS = 10_000


class Crash(Exception):
    """Tool code failed, at `line` of its file if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause, self.line = cause, line


class Bridge:
    """Has each of `db`'s methods. It lets only JSON through, and stops a call that has run too long."""

    def __init__(self, db: Db, args: dict[str, Any]) -> None:
        self._db, self._args = db, args
        self._deadline = time.monotonic() + MAX_SECONDS

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method not in METHODS:
            raise AttributeError(f'db has no method "{method}"; {suggest(method, sorted(METHODS))}')

        def call(*values: Any, **options: Any) -> Any:
            if time.monotonic() > self._deadline:
                raise too_slow()
            try:
                if (
                    values and values[0] is self._args
                ):  # Checked already, and a plain function alters nothing.
                    return getattr(self._db, method)(values[0], *as_json(values[1:]), **as_json(options))
                return getattr(self._db, method)(*as_json(values), **(options and as_json(options)))
            except Unfit as unfit:
                raise Crash(f"what it gave db.{method} {unfit}") from None

        return call


def too_slow() -> Crash:
    return Crash(f"it ran for more than {MAX_SECONDS:g} seconds")


def cause_of(error: Exception) -> str:
    if isinstance(error, Crash):
        return error.cause
    if isinstance(error, WorldfleetError):
        return error.line
    return f"{type(error).__name__}: {error}"
