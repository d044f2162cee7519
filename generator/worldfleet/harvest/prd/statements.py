"""A requirements document as sentences, each with the headings above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from worldfleet.harvest.prd.english import tokens
from worldfleet.harvest.prose.outline import Block, unmarked

_LEFT_OUT = re.compile(
    r"non.?functional|out of scope|not in scope|non.?goals?|won.?t have|table of contents|open questions"
    r"|^(?:(?:success|document|key) )?(?:future|later|dependencies|assumptions|metrics|kpis|timeline|risks"
    r"|revision|version|authors?|last updated|tech|technical|technology|performance|security|design|usability"
    r"|user interface|user experience)(?: (?:and|&) .*| (?:requirements|considerations|history|stack|work"
    r"|enhancements|plans?|releases?|notes|constraints))?$",
    re.I,
)
_BACKGROUND = re.compile(
    r"\b(?:overview|introduction|background|summary|purpose|vision|goals?|objectives?|problem|context"
    r"|constraints|personas|terms|glossary)\b",
    re.I,
)
_NUMBER = re.compile(
    r"^(?:\[[ x]\] |\[?[A-Z]{1,5}[- ]?\d+(?:[.-]\d+)*\]?[:.)]?\s+(?:- )?|\d+(?:\.\d+)*[.)]?\s+(?=[A-Z]))"
)
_SENTENCE_END = re.compile(
    r"""(?<!\be\.g\.)(?<!\bi\.e\.)(?<=[.!?])\s+(?=[A-Z"\d])|\n(?=As an? |The system |[A-Z]{1,5}-?\d"""
    r"""|\d+\.\d)"""
)


@dataclass
class Statement:
    text: str
    headings: tuple[str, ...]
    """Outermost first. A list's introduction, or the item that nests it, counts as one."""
    block: Block
    background: bool
    """It sets the scene, so it is no fault if nothing comes of it."""
    below: list[Block] = field(default_factory=list)
    """The list or table that it introduces."""
    used: bool = False
    declares: bool = False
    """It names an entity or a field, so a verb in it is no verb: "Order line"."""

    @cached_property
    def said(self) -> list[str]:
        return tokens(self.text)

    @property
    def is_heading(self) -> bool:
        return self.block.kind == "section"


def statements(block: Block, headings: tuple[str, ...] = (), background: bool = False) -> Iterator[Statement]:
    """In the order of the text, less the parts that ask for no behaviour. A table is one, then its rows."""
    for child in block.children:
        title = _NUMBER.sub("", child.plain)
        label = title if child.kind == "section" else title.partition(":")[0]
        is_label = child.kind == "section" or (len(label.split()) <= 4 and bool(child.children))
        is_title = child.level == 1 and not headings and child is block.children[0]
        if is_label and not is_title and _LEFT_OUT.search(label):
            continue
        scene = background
        if child.kind == "section":
            sums_up = title.lower() == "acceptance criteria" and child.level < 3
            scene = bool(_BACKGROUND.search(title)) or sums_up or (background and block.level > 1)
        if child.kind == "code":
            yield Statement(child.text if re.search("->|→", child.text) else "", headings, child, scene)
            continue
        if child.kind == "table":
            yield Statement("", headings, child, scene)
            yield from (Statement(text, headings, child, scene) for text in _rows(child.rows))
            continue
        sentences = _sentences(child.text)
        for number, text in enumerate(sentences, 1):
            yield Statement(text, headings, child, scene, child.children if number == len(sentences) else [])
        yield from statements(child, (*headings, *sentences[-1:]), scene)


def _sentences(text: str) -> list[str]:
    bare = _NUMBER.sub("", text.replace("**", "").replace("`", ""))
    bare = re.sub(r"^(?:\./|\$ )\S+ ", "", bare)  # the rest of a command line reads as an order
    found = (_NUMBER.sub("", " ".join(one.split()) + " ").strip() for one in _SENTENCE_END.split(bare))
    return [sentence for sentence in found if re.search("[A-Za-z]", sentence)]


def _rows(rows: list[list[str]]) -> Iterator[str]:
    """Rows as the sentences that they stand for."""
    header = [unmarked(cell).lower() for cell in rows[0]]
    for row in ([unmarked(cell) for cell in row] for row in rows[1:]):
        cells = dict(zip(header, row, strict=False))
        if "method" in cells:
            yield " ".join(row)
        elif re.match(r"as an?\b", header[0]) and len(row) > 1:
            yield f"As a {row[0]}, I want to {row[1].removeprefix('to ')}"
        elif re.match(r"role|actor|persona|user|who", header[0]) and len(row) > 1:
            able = re.match(r"can|may|permi|capab|actions?|allowed|respons", header[-1])
            yield f"{row[0]} can {row[-1][:1].lower()}{row[-1][1:]}" if able else f"{row[0]}: {row[-1]}"
        else:
            yield from (sentence for cell in row if len(cell.split()) > 1 for sentence in _sentences(cell))
