"""Finds the readings of one server among many: another version, a fork, another aggregator's copy."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from worldfleet.formats.spec import Spec

_SAME_TOOLS, _SAME_WORDS = 0.7, 0.5
_FEW_TOOLS, _SAME_WORDS_OF_FEW = 3, 0.65
"""Unrelated servers share a few plain names, such as `search`, so their words must agree more."""


class Likeness(NamedTuple):
    tools: frozenset[str]
    words: frozenset[str]
    marks: frozenset[str]
    """The words of its name that its tools use too, which is how a fork for another product shows."""

    @classmethod
    def of(cls, spec: Spec) -> "Likeness":
        """A spec without tools is known by its name and its description."""
        names = [re.sub(r"[^a-z0-9]", "", tool.name.lower()) for tool in spec.tools]
        shared = len(os.path.commonprefix(names)) if len(names) > _FEW_TOOLS else 0  # noqa: RUF071
        texts = [" ".join([tool.description, *tool.input_schema["properties"]]) for tool in spec.tools]
        words = _words(" ".join(texts or [spec.description]))
        tools = frozenset([name[shared:] for name in names] or [f":{spec.name}"])
        return cls(tools, words, words & _words(spec.name) - {"mcp", "server", "api"})


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", text.lower()))


def leaders(servers: Mapping[str, Likeness]) -> dict[str, str]:
    """For each name, the name of the richest server that it nearly repeats, or else its own.

    Each is compared with the leader itself, so that a chain of small differences joins nothing unlike.
    """
    by_tool: defaultdict[str, list[str]] = defaultdict(list)
    chosen = {}
    for name in sorted(servers, key=lambda name: (-len(servers[name].tools), len(name), name)):
        own = servers[name]
        near = sorted({other for tool in own.tools for other in by_tool[tool]})
        chosen[name] = next((other for other in near if _alike(own, servers[other])), name)
        if chosen[name] == name:
            for tool in own.tools:
                by_tool[tool].append(name)
    return chosen


def _alike(one: Likeness, other: Likeness) -> bool:
    if not (one.marks <= other.words and other.marks <= one.words):
        return False
    least = _SAME_WORDS if len(one.tools) > _FEW_TOOLS else _SAME_WORDS_OF_FEW
    return _overlap(one.tools, other.tools) >= _SAME_TOOLS and _overlap(one.words, other.words) >= least


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / max(len(one | other), 1)
