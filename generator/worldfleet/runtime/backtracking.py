"""`pattern`, in schemas that use look-around or back-references, which no engine matches in linear time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from worldfleet.store.budget import Budget

MAX_SECONDS = 1.0

_shared: ContextVar[Budget | None] = ContextVar("patterns", default=None)


@contextmanager
def one_limit() -> Iterator[None]:
    """Within this, the limit is on all matches together."""
    token = _shared.set(Budget(MAX_SECONDS))
    try:
        yield
    finally:
        _shared.reset(token)


class Pattern:
    """A keyword for `jsonschema_rs`, whose own engine cannot be stopped and holds the GIL."""

    def __init__(self, parent_schema: dict[str, Any], value: Any, schema_path: list[str | int]) -> None:
        import regex

        try:
            self._pattern = regex.compile(value)
        except (regex.error, TypeError) as error:
            raise ValueError(f"{value!r} is not a pattern: {error}") from None

    def validate(self, instance: Any) -> None:
        if not isinstance(instance, str):
            return
        if not ((budget := _shared.get()) and budget.spent()):
            with suppress(TimeoutError):
                if self._pattern.search(instance, concurrent=True, timeout=MAX_SECONDS):
                    return
                raise ValueError(f'it does not match "{self._pattern.pattern}"')
        if budget:
            budget.exhaust()
        raise ValueError(
            f'it takes more than {MAX_SECONDS:g} seconds to match with "{self._pattern.pattern}"'
        )
