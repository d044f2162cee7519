"""Reads Markdown, HTML and plain text: as documentation of tools, or else as requirements."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.parsing import MAX_BYTES, encodable
from worldfleet.harvest.prd import requirements_of
from worldfleet.harvest.prd.service import service_of
from worldfleet.harvest.prose.entries import Entry
from worldfleet.harvest.prose.finder import find_entries
from worldfleet.harvest.prose.lexicon import is_compound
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
    r"(?:change(?:s|log)|history|release.?notes|contributing|licen[cs]e|claude|agents|todo)(?:$|[._-]v?\d)",
    re.I,
)
_SECTIONS_OF_REQUIREMENTS = re.compile(
    r"user stor|acceptance criteria|functional requirements|business rules|out of scope|personas", re.I
)
_SPEAKS_OF_TOOLS = re.compile(r"\bMCP\b|Model Context Protocol|(?:function|tool)[ -]call")
_WORTH_PARSING = re.compile(r"tool|mcp|requirement|\bprd|\bsrs|user stor|spec|工具|ツール", re.I)
_LEAST_COVERAGE = 0.5
"""A text that does not say what it is counts as requirements if this much of it is understood as such."""


@dataclass(frozen=True)
class _Page:
    path: Path
    text: str

    @cached_property
    def root(self) -> Block:
        if len(self.text) > MAX_CHARACTERS:
            raise BadInput(
                f"{self.path}: has more than {MAX_CHARACTERS:,} characters", "save only the part that matters"
            )
        is_html = self.path.suffix.lower() in (".html", ".htm") or re.match(
            r"\s*<(!doctype|html)", self.text, re.I
        )
        return outline(self.text, is_html=bool(is_html), place=self.path)

    @property
    def source(self) -> str:
        return encodable(self.path.name)

    @property
    def says_requirements(self) -> bool:
        """By its name, its title, its folder, or two sections that only such documents have."""
        stem = re.sub(r"[\W_]+", " ", self.path.stem)
        headings = " ".join(block.plain for block in self.root.walk() if block.level)
        return bool(
            _SAYS_REQUIREMENTS.search(f"{stem} / {self.root.title()}")
            or {stem.lower(), self.path.resolve().parent.name.lower()} & {"prd", "prds", "requirements"}
            or len(set(_SECTIONS_OF_REQUIREMENTS.findall(headings.lower()))) > 1
        )

    def entries(self, *, asked: bool) -> list[Entry]:
        """Manuals of libraries and programs list names too, so a page must show that its names are tools."""
        speaks = bool(_SPEAKS_OF_TOOLS.search(self.text))
        filed = "tools" in (self.path.resolve().parent.name, *re.split(r"[\W_]+", self.path.stem.lower()))
        is_server = bool(re.search(r"\bMCP\b", self.root.title(), re.I)) or (asked and (speaks or filed))
        if is_server and not self.says_requirements:
            return find_entries(self.root, anywhere=True)
        entries = find_entries(self.root, anywhere=False)
        if entries and _mostly(
            is_compound(entry.name) and (asked or speaks or entry.documented) for entry in entries
        ):
            return entries
        entries = find_entries(self.root, anywhere=True) if asked or filed else []
        return (
            entries
            if _mostly(
                entry.documented and bool(re.fullmatch(r"[a-z]+(_[a-z]+)+", entry.name)) for entry in entries
            )
            else []
        )


def read_page(path: Path) -> Spec:
    """The service of a page that the user named."""
    page = _Page(path, read_text(path, MAX_BYTES))
    if not page.text.strip("\ufeff \t\n"):
        raise BadInput(f"{path}: the file is empty", "save the page's text in it")
    if entries := page.entries(asked=True):
        return _documented([page], entries, _name(page))
    if spec := _required(page):
        return spec
    if page.says_requirements:
        raise BadInput(
            f"{path}: no kind of record was found in its requirements",
            'say what is kept or done: "A book has a title and an author. Members can borrow books."',
        )
    raise BadInput(
        f"{path}: documents no tools, and does not read as requirements",
        'list tools by name under a heading "Tools", or put "PRD" in the title of requirements',
    )


def read_pages(paths: Sequence[Path], top: Path, known: Sequence[Spec]) -> Iterator[Found | Skipped]:
    """The services of the pages under the folder `top`. Most pages are about something else, and are silent.

    A project's README and its other pages of tools are one service. What `known` already holds is left out.
    """
    groups: dict[Path, list[tuple[_Page, list[Entry]]]] = defaultdict(list)
    for path in paths:
        try:
            page = _Page(path, read_text(path, MAX_BYTES))
            if _NOT_ABOUT_TOOLS.match(path.stem) or not _WORTH_PARSING.search(
                f"{path.resolve().parent.name} {path.stem} {page.text}"
            ):
                continue
            if entries := page.entries(asked=False):
                in_tools = "tools" in path.relative_to(top).parts[:-1]
                shared = _GENERIC.fullmatch(path.stem) or len(entries) == 1 or in_tools
                groups[_project(path, top) if shared else path].append((page, entries))
            elif page.says_requirements and (spec := _required(page)):
                yield Found(spec, origin=str(path.resolve()), qualifier=path.resolve().parent.name)
        except BadInput as error:
            if _GENERIC.fullmatch(path.stem) or _WORTH_PARSING.search(
                f"{path.resolve().parent.name} {path.stem}"
            ):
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


def _mostly(facts: Iterable[bool]) -> bool:
    counts = Counter(facts)
    return counts[True] > counts[False]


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
    found = requirements_of(page.root, str(page.path))
    has_substance = len(found.operations) > 1 or any(entity.fields for entity in found.entities.values())
    if found.entities and (page.says_requirements or (has_substance and found.coverage >= _LEAST_COVERAGE)):
        return service_of(found, _name(page, found.title), page.source)
    return None


def _name(page: _Page, title: str = "") -> str:
    """The file's stem; or for a name such as README, the title or the folder."""
    stem = page.path.stem.rstrip("_").rpartition("__")[2]
    if not _GENERIC.fullmatch(stem):
        return service_name(stem)
    title = title or _TITLE_FILLER.sub("", page.root.title().replace("_", " "))
    title = re.split(r"[:(|]| [-\u2013\u2014] ", title.strip(" :-"))[0].rpartition("/")[2]
    said = re.findall(r"[^\W_]+", title)
    folder = _project(page.path.resolve(), Path(page.path.resolve().anchor)).name
    return service_name(" ".join(said[:4]) or folder or stem)
