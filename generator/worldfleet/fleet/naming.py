"""The names under which clients see servers and tools."""

from collections.abc import Sequence
from functools import cache, lru_cache

from worldfleet.formats.names import LONGEST, distinct, portable, shorten
from worldfleet.runtime.world import Tool, World

_LONGEST_PREFIX = 20


def entry_name(name: str) -> str:
    """What a client's configuration calls a server. The suffix spares an entry for the real service."""
    return f"{shorten(name, _LONGEST_PREFIX, '-')}-twin"


def served_tools(
    world: World, service: str | None = None, *, strict: bool = False, shown: Sequence[Tool] | None = None
) -> dict[str, Tool]:
    """The tools of one service, or of the whole world, by the names that they are served under.

    A task's episode has its own tools to be `shown`.
    """
    tools = [tool for tool in (world.tools() if shown is None else shown) if service in (None, tool.service)]
    qualified = service is None and len(world.services) > 1
    if not qualified and not strict:
        return {tool.name: tool for tool in tools}
    # Claude Code counts all of `mcp__SERVER__TOOL`, which is also stricter than Cursor's 60 for the pair.
    limit = LONGEST - len(f"mcp__{entry_name(service or world.name)}__") if strict else LONGEST
    pairs = [(tool.service if qualified else "", tool.name) for tool in tools]
    return dict(zip(fit_names(pairs, limit), tools, strict=True))


def fit_names(pairs: Sequence[tuple[str, str]], limit: int) -> list[str]:
    """A distinct, portable name for each prefix and tool name, whatever order they come in."""
    return list(_fit_names(tuple(pairs), limit))


@lru_cache(maxsize=64)  # Each episode of a task asks again.
def _fit_names(pairs: tuple[tuple[str, str], ...], limit: int) -> list[str]:
    @cache
    def fit(prefix: str, name: str) -> str:
        joined = _join(prefix, portable(name))
        if len(joined) > limit:
            joined = _join(shorten(prefix, _LONGEST_PREFIX), portable(name))
        return shorten(joined, limit)

    # A name that needed no change has first claim on itself.
    ordered = sorted(pairs, key=lambda pair: (fit(*pair) != _join(*pair), pair))
    names = dict(zip(ordered, distinct([fit(*pair) for pair in ordered], limit=limit), strict=True))
    return [names[pair] for pair in pairs]


def _join(prefix: str, name: str) -> str:
    return f"{prefix}__{name}" if prefix else name
