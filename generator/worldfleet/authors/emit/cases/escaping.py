"""Placeholders, told apart from a spec's own `${…}` by their type."""

from typing import Any


class Escaped(str):
    """Text that is ready for a step: each `${…}` in it is a placeholder."""


def saved(*path: str) -> Escaped:
    """The placeholder for what an earlier step saved."""
    return Escaped(f"${{{'.'.join(path)}}}")


def escaped(value: Any) -> Any:
    """`value` as a step must hold it to mean just that."""
    if isinstance(value, dict):
        return {escaped(key): escaped(item) for key, item in value.items()}
    if isinstance(value, list):
        return [escaped(item) for item in value]
    return Escaped(value.replace("${", "$${")) if type(value) is str else value
