"""A Markdown or HTML page as a tree of sections, list items, paragraphs, code and tables."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

from worldfleet.harvest.nesting import check_nesting

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_FURNITURE = "script, style, nav, footer, svg, template, button, [role=navigation], [aria-hidden=true]"
_MARKS = {"code": "`", "kbd": "`", "tt": "`", "samp": "`", "strong": "**", "b": "**"}
_INLINE = {*_MARKS, "a", "span", "em", "i", "u", "sup", "sub", "small", "mark", "abbr", "var", "br", "img"}
_TAGS_IN_MARKDOWN = {*_INLINE, *_HEADINGS, "details", "summary", "picture", "source", "p", "ul", "ol", "li"}
_DEEPEST = 60
_LONGEST_TEXT = 4000
"""Patterns are run over each block, so its size bounds their cost."""
_OWN_LINE = re.compile(r"\n(?=\*\*|[•◦▪]|--?\w|`[\w.-]+`\s*[(:]|[A-Z][\w -]{0,24}:(?:\s|$))|(?<=:)\n")
_FRONT_MATTER = re.compile(r"\A---\n(\w+:.*\n)(.*\n){0,40}?---\n")


@dataclass
class Block:
    kind: Literal["section", "item", "text", "code", "table"]
    text: str = ""
    """Keeps the marks of `code` and **bold**, and no others. A section's is its heading."""
    children: list["Block"] = field(default_factory=list)
    """What a section holds, what an item nests, or what a line such as "Parameters:" introduces."""
    rows: list[list[str]] = field(default_factory=list)
    """A table's cells, the header first."""
    level: int = 0

    @property
    def plain(self) -> str:
        return unmarked(self.text)

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def title(self) -> str:
        return next((block.plain for block in self.walk() if block.level == 1), "")


def unmarked(text: str) -> str:
    return " ".join(text.replace("**", "").replace("`", "").split())


def outline(text: str, *, is_html: bool = False, place: object = "the text") -> Block:
    """The page, as a section without a heading. Markdown may hold HTML, so both are read as HTML."""
    if not is_html:
        parser = MarkdownIt("commonmark", {"breaks": True}).enable("table")
        parser.add_render_rule("html_inline", _tag_or_text)
        text = parser.render(_FRONT_MATTER.sub("", text))
    check_nesting(text, place)
    tree = LexborHTMLParser(text)
    for node in reversed(tree.css(_FURNITURE)):
        node.decompose()
    body = tree.css_first("main") or tree.body
    return Block("section", children=_nest(_flow(body, 0)) if body else [])


def _tag_or_text(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    """`Array<string>` and `<title>` are text to their author."""
    content: str = tokens[index].content
    tag = re.match(r"</?(\w+)", content)
    return content if not tag or tag[1].lower() in _TAGS_IN_MARKDOWN else html.escape(content)


def _flow(parent: LexborNode, depth: int) -> list[Block]:
    """The blocks within a node, side by side: headings do not hold their sections yet."""
    blocks: list[Block] = []
    run = ""
    for node in parent.iter(include_text=True):
        if node.is_text_node or node.is_comment_node or _is_inline(node):
            run += _inline(node, depth)
        elif depth < _DEEPEST:
            blocks += _paragraphs(run)
            run = ""
            if node.tag == "dd" and blocks and blocks[-1].kind == "item":
                blocks[-1].children += _nest(_flow(node, depth + 1))
            else:
                blocks += _blocks(node, depth + 1)
    return blocks + _paragraphs(run)


def _is_inline(node: LexborNode) -> bool:
    return node.tag in _INLINE and not any(child.tag in _HEADINGS for child in node.iter())


def _blocks(node: LexborNode, depth: int) -> list[Block]:
    if node.tag in _HEADINGS:
        return [Block("section", _line(node, depth).rstrip("¶#§ "), level=_HEADINGS[node.tag])]
    if node.tag == "pre":
        return [Block("code", node.text())]
    if node.tag == "table" and not node.css_first("h1, h2, h3, h4, table table"):
        rows = [[_line(cell, depth) for cell in row.iter() if cell.is_element_node] for row in node.css("tr")]
        return [Block("table", rows=rows)] if (rows := [row for row in rows if any(row)]) else []
    if node.tag == "summary":
        return [Block("text", _line(node, depth))]
    if node.tag == "dt":
        return [Block("item", _line(node, depth))]
    inner = _flow(node, depth)
    if node.tag not in ("li", "details"):
        return inner
    text = inner.pop(0).text if inner and (inner[0].kind == "text" or inner[0].level == 7) else ""
    return [Block("item" if node.tag == "li" else "section", text, _nest(inner))]


def _inline(node: LexborNode, depth: int) -> str:
    if node.is_text_node:
        return re.sub(r"\s+", " ", node.text().replace("\u200b", ""))
    if node.tag == "br":
        return "\n"
    if node.is_comment_node or depth >= _DEEPEST:
        return ""
    inner = "".join(_inline(child, depth + 1) for child in node.iter(include_text=True))
    if node.tag in ("li", "p"):
        return inner + "\n"
    mark = _MARKS.get(node.tag or "", "") if inner.strip() else ""
    return inner.replace(inner.strip(), f"{mark}{inner.strip()}{mark}", 1) if mark else inner


def _line(node: LexborNode, depth: int) -> str:
    return _tidy(_inline(node, depth))[:_LONGEST_TEXT]


def _tidy(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def _paragraphs(run: str) -> list[Block]:
    """A paragraph is cut where its author began a line that stands alone."""
    blocks = []
    for line in filter(None, _OWN_LINE.split(_tidy(run))):
        line = line[:_LONGEST_TEXT]
        if bullet := re.match(r"[•◦▪]\s*|--?(?=\w+:)", line):
            blocks.append(Block("item", line[bullet.end() :]))
        elif len(name := line.partition("\n")[0]) < 80 and _is_name(name):
            blocks += [Block("section", name, level=7), *_paragraphs(line[len(name) :])]
        else:
            blocks.append(Block("text", line))
    return blocks


def _is_name(line: str) -> bool:
    name = unmarked(line).rstrip(":")
    return line[0] in "*`" and bool(re.fullmatch(r"[a-z][a-z0-9]*[_A-Z-][\w.-]+", name))


def _nest(blocks: list[Block]) -> list[Block]:
    sections = [Block("section")]
    label: Block | None = None
    for block in blocks:
        if block.level:
            while sections[-1].level >= block.level:
                sections.pop()
        elif label and _introduces(label, block):
            label.children.append(block)
            continue
        sections[-1].children.append(block)
        label = block if block.kind == "text" else None
        if block.level:
            sections.append(block)
    return sections[0].children


def _introduces(label: Block, block: Block) -> bool:
    if label.children:
        return block.kind == label.children[0].kind == "item"
    announces = label.plain.endswith(":") or label.text.startswith(("**", "`")) or len(label.text.split()) < 3
    return announces and block.kind in ("item", "table", "code")
