import base64
import hashlib
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from tests.build.sources import NOTES, TEXT, tool, unplan, write_source

from worldfleet.build.generate import generate

MARKUP = "\"'></script></style><img src=x onerror=alert(1)>{{ 7 * 7 }}"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append((self.elements[-1][0] if self.elements else "", data))

    def inside(self, tag):
        return next(text for own, text in self.texts if own == tag)


@pytest.fixture
def page(run, empty, tmp_path):
    odd = tool("take_photo", **{MARKUP: TEXT}) | {"description": f"{MARKUP} \u202e"}
    generate(empty, [write_source(tmp_path / "notes.json", [*NOTES, odd])])
    unplan(empty.root, "take_photo", MARKUP)
    case = {"name": MARKUP, "steps": [{"call": "get_note", "args": {"note_id": MARKUP}, "has": [MARKUP]}]}
    (empty.root / "tool_tests/notes/mine.yaml").write_text(
        yaml.safe_dump({"tool": "get_note", "cases": [case]})
    )
    assert run("report", "notes", "<b>.json", "--html", "page.html")[0] == 0
    return Page(Path("page.html").read_text(encoding="utf-8"))


def test_a_specs_text_stays_text(page):
    tags = [tag for tag, _ in page.elements]
    texts = [text for _, text in page.texts]
    assert (tags.count("script"), tags.count("style"), tags.count("img")) == (1, 1, 0)
    assert texts.count(MARKUP) == 2  # The reason, and the case's name.
    assert f"{MARKUP} \\u202e" in texts
    assert "<b>.json" in texts


def test_the_page_loads_nothing_and_its_policy_admits_only_its_own_code(page):
    def hashed(tag):
        return f"'sha256-{base64.b64encode(hashlib.sha256(page.inside(tag).encode()).digest()).decode()}'"

    [policy] = [attributes["content"] for _, attributes in page.elements if "http-equiv" in attributes]
    names = {name for _, attributes in page.elements for name in attributes}
    assert policy.startswith(
        f"default-src 'none'; style-src {hashed('style')}; script-src {hashed('script')};"
    )
    assert not {name for name in names if name in ("src", "href", "style") or name.startswith("on")}


def test_the_charts_hold_the_counts_and_every_filter_for_a_finding_finds_a_tool(page):
    labels = [attributes["aria-label"] for tag, attributes in page.elements if tag == "svg"]
    tags = {tag for _, attributes in page.elements for tag in attributes.get("data-tags", "").split()}
    options = {attributes["value"] for tag, attributes in page.elements if tag == "option"}
    assert labels[0].startswith("Funnel: In the spec 4. Modelled 3. ")
    assert {"has:failures", "reason:other", "fault:refused_schema", "status:not_modelled"} <= tags & options
