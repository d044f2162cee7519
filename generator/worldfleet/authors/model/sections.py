"""The parts that every brief is made of, and the room that they have."""

from functools import cache
from importlib.resources import files

_CHARACTERS_A_TOKEN = 3.3


@cache
def read_guide(package: str, name: str) -> str:
    return files(package).joinpath("guides", f"{name}.md").read_text("utf-8").strip()


def room_beside(guide: str, context: int) -> int:
    """Characters for a task. Half of the context is left for the answer, and for a retry's findings."""
    return int(context * _CHARACTERS_A_TOKEN / 2) - len(guide)


def section(title: str, text: str) -> str:
    return f"# {title}\n{text}" if text else ""


def joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
