"""Reads Markdown, HTML and plain text: as documentation of tools, or else as requirements."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.parsing import decode, plain
from worldfleet.harvest.prd import check_language, requirements_of
from worldfleet.harvest.prd.service import service_of
from worldfleet.harvest.prose.entries import Entry
from worldfleet.harvest.prose.finder import find_entries
from worldfleet.harvest.prose.outline import Block, outline
from worldfleet.harvest.prose.tools import tools_of

MAX_CHARACTERS = 2_000_000

_GENERIC = re.compile(
    r"(?:readme|index|tools?|tools?[-_ ]\w+|\w+[-_ ]tools|api|api[-_]\w+|reference|usage|mcp|docs?"
    r"|documentation"
    r"|prd|srs|requirements|spec)(?:[._-][a-z]{2}(?:[-_][a-z]+)?)?",
    re.I,
)
_SAYS_REQUIREMENTS = re.compile(
    r"\b(?:prd|srs|user stories|(?:product|functional|business|software) (?:requirements?|spec\w*)"
    r"|requirements? (?:doc|spec)\w*)\b",
    re.I,
)
_TITLE_FILLER = re.compile(
    r"\b(?:mcp|model context protocol|server|for|the|official|tools?|api|reference|documentation"
    r"|available)\b",
    re.I,
)
_NOT_ABOUT_TOOLS = re.compile(
    r"change|history|release|contributing|licen[cs]e|security|code.of|claude|agents|todo", re.I
)


@dataclass(frozen=True)
class _Page:
    path: Path
    root: Block
    text: str

    @classmethod
    def read(cls, path: Path) -> "_Page":
        text = decode(path)
        if len(text) > MAX_CHARACTERS:
            raise BadInput(
                f"{path}: has more than {MAX_CHARACTERS:,} characters", "save only the part that matters"
            )
        is_html = path.suffix.lower() in (".html", ".htm") or bool(
            re.match(r"\s*<(!doctype|html)", text, re.I)
        )
        return cls(path, outline(text, is_html=is_html), text)

    @property
    def source(self) -> str:
        return str(plain(self.path.name))

    @property
    def says_requirements(self) -> bool:
        stem = re.sub(r"[\W_]+", " ", self.path.stem)
        return stem.lower() == "requirements" or bool(
            _SAYS_REQUIREMENTS.search(f"{stem} / {self.root.title()}")
        )


def read_page(path: Path) -> Spec:
    """The service of a page that the user named."""
    page = _Page.read(path)
    is_about_tools = bool(re.search(r"\b(?:MCP|tools?)\b", page.text, re.I))
    if entries := find_entries(page.root, anywhere=is_about_tools and not page.says_requirements):
        return _documented([page], entries, _name(page))
    if spec := _required(page):
        return spec
    if entries := find_entries(page.root, anywhere=True):
        return _documented([page], entries, _name(page))
    raise BadInput(
        f"{path}: documents no tools, and states no requirements",
        'list tools by name under a heading "Tools", or say what users can do: "A member can borrow a book"',
    )


def read_pages(paths: Sequence[Path], top: Path, known: Sequence[Spec]) -> Iterator[Found | Skipped]:
    """The services of the pages under the folder `top`. Most pages are about something else, and are silent.

    A project's README and its other pages of tools are one service. What `known` already holds is left out.
    """
    groups: dict[Path, list[tuple[_Page, list[Entry]]]] = defaultdict(list)
    for path in paths:
        try:
            page = _Page.read(path)
            entries = [] if _NOT_ABOUT_TOOLS.match(path.stem) else _evident_entries(page)
            if entries:
                shared = (
                    _GENERIC.fullmatch(path.stem)
                    or len(entries) == 1
                    or "tools" in path.relative_to(top).parts[:-1]
                )
                groups[_project(path, top) if shared else path].append((page, entries))
            elif _evidently_requirements(page, top) and (spec := _required(page)):
                yield Found(spec, origin=str(path.resolve()), qualifier=path.resolve().parent.name)
        except BadInput as error:
            yield skip(str(path), error)
    for place, read in groups.items():
        merged: dict[str, Entry] = {}
        for entry in (entry for _, entries in read for entry in entries):
            if merged.setdefault(entry.name, entry) is not entry:
                merged[entry.name].absorb(entry)
        if any(2 * len(merged.keys() & {tool.name for tool in spec.tools}) > len(merged) for spec in known):
            continue
        pages = [page for page, _ in read]
        first = pages[0].path.resolve()
        is_named = place == pages[0].path or _GENERIC.fullmatch(first.stem)
        name = _name(pages[0]) if is_named else service_name(place.resolve().name)
        qualifier = first.stem.rpartition("__")[0] or first.parent.name
        yield Found(_documented(pages, list(merged.values()), name), str(first), qualifier)


def _evident_entries(page: _Page) -> list[Entry]:
    """Unasked, a page must speak of MCP, or give its tools' parameters."""
    if "tool" not in page.text.lower() and "MCP" not in page.text and page.path.parent.name != "tools":
        return []
    speaks = bool(re.search(r"\bMCP\b|Model Context Protocol", page.text))
    is_server = bool(re.search(r"\bMCP\b", page.root.title(), re.I)) or page.path.parent.name == "tools"
    entries = find_entries(page.root, anywhere=is_server)
    return entries if speaks or any(entry.documented for entry in entries) else []


def _evidently_requirements(page: _Page, top: Path) -> bool:
    folders = (top.resolve().name, *page.path.relative_to(top).parts[:-1])
    return page.says_requirements or folders[-1].lower() in ("prd", "prds", "requirements")


def _project(path: Path, top: Path) -> Path:
    folder = path.parent
    while folder != top and (_GENERIC.fullmatch(folder.name) or folder.name == "src"):
        folder = folder.parent
    return folder


def _documented(pages: Sequence[_Page], entries: Sequence[Entry], name: str) -> Spec:
    tools, skipped = tools_of(entries, pages[0].source)
    opening = (
        block.plain for block in pages[0].root.walk() if block.kind == "text" and len(block.text.split()) > 7
    )
    return Spec(
        name=name, description=next(opening, "")[:500], source=pages[0].source, tools=tools, skipped=skipped
    )


def _required(page: _Page) -> Spec | None:
    """The service that a page requires, unless it reads like a manual that merely has verbs in it."""
    check_language(page.root, str(page.path))
    is_manual = any(re.match(r"\W*install", block.plain, re.I) for block in page.root.walk() if block.level)
    if is_manual and not page.says_requirements:
        return None
    found = requirements_of(page.root, str(page.path))
    has_substance = len(found.operations) > 1 or any(entity.fields for entity in found.entities.values())
    if not found.entities or not (has_substance or page.says_requirements):
        return None
    return service_of(found, _name(page, found.title), page.source)


def _name(page: _Page, title: str = "") -> str:
    """The file's stem; or for a name such as README, the title or the folder."""
    stem = page.path.stem.rstrip("_").rpartition("__")[2]
    if not _GENERIC.fullmatch(stem):
        return service_name(stem)
    title = re.split(r"[:(|]| [-\u2013\u2014] ", title or page.root.title())[0].rpartition("/")[2]
    said = re.findall(r"[^\W_]+", _TITLE_FILLER.sub("", title.replace("_", " ")))
    folder = _project(page.path.resolve(), Path(page.path.resolve().anchor)).name
    return service_name(" ".join(said[:4]) or folder or stem)
