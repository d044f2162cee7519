"""What a fetched page holds: data sets, links and prose."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from httpx2 import URL
from selectolax.lexbor import LexborHTMLParser

from worldfleet.formats.errors import BadInput
from worldfleet.formats.research import Method
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.delimited import read_delimited
from worldfleet.harvest.data.files import decoded
from worldfleet.harvest.data.records import datasets_in, from_records
from worldfleet.harvest.nesting import check_nesting
from worldfleet.harvest.parsing import parse_json, unfenced
from worldfleet.harvest.prose.outline import outline, unmarked
from worldfleet.studio.research.fetching import Fetched
from worldfleet.studio.research.grids import facts_in, tables_in, text_of
from worldfleet.studio.research.linked_data import things_in
from worldfleet.studio.research.reach import address_of

DATA_FILES = (".csv", ".tsv", ".json", ".jsonl", ".ndjson")
_MOST_LINKS = 2000


@dataclass(frozen=True)
class Link:
    url: URL
    text: str
    is_next: bool = False


@dataclass
class Page:
    titles: list[str]
    """What the page as a whole is called, which may say what its rows are."""
    datasets: list[tuple[Method, Dataset]] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    prose: str = ""
    notes: list[str] = field(default_factory=list)


def read_page(fetched: Fetched, called: str) -> Page:
    """`called` is the text of the link that led here. Raises `BadInput` for a file that cannot be parsed."""
    path, media = PurePosixPath(fetched.url.path), fetched.media
    suffix, charset = path.suffix.lower(), _known(fetched.charset)
    page = Page([title for title in (path.stem, called, path.parent.name) if title])
    if "html" in media or (not media and suffix not in DATA_FILES):
        markup = fetched.body.decode(charset, "replace") if charset else fetched.body
        check_nesting(fetched.body.decode(charset or "latin-1", "replace"), "the page")
        _read_html(LexborHTMLParser(markup, encoding=True), fetched.url, page)
        return page
    name = path.name or "the file"
    text = unfenced(decoded(fetched.body, name, charset, page.notes))
    if "json" in media or suffix.endswith(("json", "jsonl")):
        page.datasets += _from_json(path.stem, name, text)
    elif "csv" in media or "separated" in media or suffix in DATA_FILES:
        page.datasets.append(("file", read_delimited(path.stem, name, text.replace("\0", ""))))
    elif media.startswith("text/"):
        page.prose = text
    return page


def _known(charset: str | None) -> str | None:
    with suppress(LookupError, ValueError):
        b"test".decode(name := codecs.lookup(charset or "").name, "replace")
        return name
    return None


def _from_json(stem: str, name: str, text: str) -> list[tuple[Method, Dataset]]:
    try:
        values = parse_json(text, Path(name))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{name}: cannot be parsed: {error}") from None
    if things := things_in(values):
        return [("json-ld", dataset) for dataset in things]
    found = datasets_in(stem, name, values[0]) if len(values) == 1 else [from_records(stem, name, values)]
    return [("file", dataset) for dataset in found]


def _read_html(tree: LexborHTMLParser, url: URL, page: Page) -> None:
    values = []
    for script in tree.css('script[type="application/ld+json" i]'):
        try:
            values += parse_json(script.text(), Path("JSON-LD"))
        except (BadInput, ValueError, RecursionError):
            page.notes.append("its JSON-LD cannot be parsed")
    page.datasets += (("json-ld", dataset) for dataset in things_in(values))
    page.links += _links(tree, url)
    page.prose = "\n".join(_lines(tree.html or ""))

    tree.strip_tags(["script", "style", "template", "nav", "footer"])
    for node in tree.css("br, p, li, div"):
        node.insert_after(" ")
    heading, title = (text_of(one) if (one := tree.css_first(tag)) else "" for tag in ("h1", "title"))
    page.titles[:0] = filter(None, (heading, title))
    page.datasets += (("table", dataset) for dataset in tables_in(tree, page.notes))
    page.datasets += (("table", dataset) for dataset in facts_in(tree, heading))


def _links(tree: LexborHTMLParser, url: URL) -> Iterator[Link]:
    if tree.css_first('meta[name="robots" i][content*="nofollow" i]'):
        return
    stated = tree.css_first("base[href]")
    base = (stated and address_of(stated.attributes["href"] or "", url)) or url
    for node in tree.css("a[href], link[href][rel~=next], link[href][rel~=alternate]")[:_MOST_LINKS]:
        relations = (node.attributes.get("rel") or "").lower().split()
        if "nofollow" not in relations and (target := address_of(node.attributes["href"] or "", base)):
            text = text_of(node)[:120]
            yield Link(target, text, "next" in relations or text.lower().startswith("next"))


def _lines(markup: str) -> Iterator[str]:
    for block in outline(markup, is_html=True).walk():
        if block.text:
            yield block.plain
        yield from (" | ".join(map(unmarked, row)) for row in block.rows)
