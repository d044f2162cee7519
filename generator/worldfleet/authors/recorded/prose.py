"""Takes apart text that has values in it: into lines for rows, and into fixed stretches and gaps."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from worldfleet.authors.recorded.examples import Example, View
from worldfleet.authors.recorded.sources import Sources
from worldfleet.gate.recorded.replies import TIME

_LONGEST = 400
"""Text of more tokens than this is not aligned, which would be slow."""


class Loop(NamedTuple):
    """A line for each row of the list at `path`."""

    path: str
    heading: str
    joint: str
    before: list[Example]
    lines: list[Example]
    after: list[Example]


def loop(examples: Sequence[Example], sources: Sources) -> Loop | None:
    if not any("\n" in real for _, real in examples):
        return None
    found = []
    for path, name in sources.lists.items():
        table = sources.tables[name]
        for column in filter(None, (table.key, table.title)):
            listed = [one for one in examples if one.view.items(path)]
            runs = [(one, start) for one in listed if (start := _run(one, path, column)) is not None]
            if runs and 5 * len(runs) >= 3 * len(listed):
                found.append(_loop(path, runs))
    best = max(found, key=lambda one: len(one.lines), default=None)
    return best if best and len(best.lines) > len(best.before) else None


def _run(example: Example, path: str, column: str) -> int | None:
    """The line from which each next one names the next row."""
    lines = example.real.split("\n")
    marks = [_whole(str(item[column])) for item in example.view.items(path)]
    starts = reversed(range(len(lines) - len(marks) + 1))
    return next((n for n in starts if all(map(re.search, marks, lines[n:]))), None)


def _loop(path: str, runs: list[tuple[Example, int]]) -> Loop:
    ended = all(start + len(one.view.items(path)) <= one.real.count("\n") for one, start in runs)
    before, rows, after = [], [], []
    for (view, real), start in runs:
        lines, items = real.split("\n"), view.items(path)
        before.append(Example(view, "".join(f"{line}\n" for line in lines[:start])))
        rows += [Example(item, line + "\n" * ended) for item, line in zip(items, lines[start:], strict=False)]
        rest = lines[start + len(items) :]
        after.append(Example(view, "\n".join(rest if ended else ["", *rest])))
    return Loop(path, "".join(before[0].real.splitlines()[-2:]), "" if ended else "\n", before, rows, after)


def pieces(examples: Sequence[Example], sources: Sources) -> list[str | list[Example]]:
    """The stretches that the texts share, and between them what each text has there."""
    split = [(view, _tokens(view, real, sources)) for view, real in examples]
    split = [(view, tokens) for view, tokens in split if len(tokens) <= _LONGEST]
    outlines = list(dict.fromkeys(tuple("" if varies else text for text, varies in one) for _, one in split))
    if not outlines:
        return []
    shared = [token for token in outlines[0] if token]
    for outline in outlines[1:]:
        blocks = SequenceMatcher(None, shared, outline, autojunk=False).get_matching_blocks()
        shared = [token for start, _, size in blocks for token in shared[start : start + size]]
    gaps = [_gaps(tokens, shared) for _, tokens in split]
    found: list[str | list[Example]] = []
    for place, token in enumerate([*shared, ""]):
        if any(own[place] for own in gaps):
            found.append([Example(view, own[place]) for (view, _), own in zip(split, gaps, strict=True)])
        found += [token] * bool(token)
    return _phrases(found, sources)


def _gaps(tokens: list[tuple[str, bool]], shared: list[str]) -> list[str]:
    """What stands before each shared token, and after the last."""
    gaps = [""]
    for text, varies in tokens:
        if not varies and shared[len(gaps) - 1 : len(gaps)] == [text]:
            gaps.append("")
        else:
            gaps[-1] += text
    return gaps + [""] * (len(shared) + 1 - len(gaps))


def _phrases(found: list[str | list[Example]], sources: Sources) -> list[str | list[Example]]:
    """Two gaps of the server's own words with a space between are one phrase: "In Progress", "All done"."""

    def worded(gap: str | list[Example]) -> bool:
        return not isinstance(gap, str) and not any(
            varies for one in gap[:20] for _, varies in _tokens(*one, sources)
        )

    merged: list[Any] = []
    for piece in found:
        if len(merged) > 1 and merged[-1] == " " and worded(piece) and worded(merged[-2]):
            pairs = zip(merged[-2], piece, strict=True)
            merged[-2:] = [[Example(first.view, f"{first.real} {second[1]}") for first, second in pairs]]
        else:
            merged.append(piece)
    return merged


def _tokens(view: View, text: str, sources: Sources) -> list[tuple[str, bool]]:
    """Each token, and whether it is a value: of the call, of a row, a number or a time."""
    values = {
        view[path] for path in sources.values if path not in sources.choices and type(view[path]) is str
    }
    known = sorted(
        (value for value in values if len(value) > 1 and value in text), key=lambda one: (-len(one), one)
    )
    varying = "|".join([TIME.pattern, *map(_whole, known), r"\b\d+\b"])
    return [(match[0], match.lastindex is not None) for match in re.finditer(rf"({varying})|\w+|\W", text)]


def _whole(value: str) -> str:
    return rf"(?<![\w-]){re.escape(value)}(?![\w-])"


def joined(parts: Sequence[Any]) -> Any:
    """The simplest template for the text of `parts`, one after another."""
    flat: list[Any] = []
    for part in (
        inner for one in parts for inner in (one.get("$text", [one]) if isinstance(one, dict) else [one])
    ):
        if flat and isinstance(part, str) and isinstance(flat[-1], str):
            flat[-1] += part
        elif part != "":
            flat.append(part)
    return flat[0] if len(flat) == 1 else {"$text": flat}
