"""Finds the names on a page that are tools, and not settings, prompts, resources or flags."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from worldfleet.harvest.prose import code
from worldfleet.harvest.prose.entries import Entry, column, inline_parameters, read_entry
from worldfleet.harvest.prose.lexicon import INPUTS_LABEL, OUTPUTS_LABEL, SEPARATORS, has_verb, is_compound
from worldfleet.harvest.prose.outline import Block, unmarked
from worldfleet.harvest.prose.parameters import read_parameter
from worldfleet.harvest.prose.zones import NOT_TOOLS, TOOLS_HEADING, Zone, zone_under
from worldfleet.runtime.seeding.words import slug

_ORNAMENT = re.compile(r"(?:[^\w`*]|\d[\d.]*[.)\ufe0f ]|\**(?:tool|function)(?: name)?\s*\d*\**:\**)*", re.I)
_NAME = r"[A-Za-z][A-Za-z0-9]*(?:(?:__?|[.-])[A-Za-z0-9]+)*"
_LEAD = re.compile(rf"(?P<mark>[*`]*)(?:\d+\. )?(?P<name>{_NAME})(?P<rest>.*)", re.DOTALL)
_FILE = re.compile(r"\.(?:md|js|ts|py|json|ya?ml|toml|txt|env|sh|go|rs|html|com|io|org|db|log|lock)$", re.I)
_HINTS = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")


class Mention(NamedTuple):
    entry: Entry
    zone: Zone


def find_entries(page: Block, *, anywhere: bool) -> list[Entry]:
    """Each tool once, in the page's order. Without `anywhere`, only sections of tools are read."""
    mentions = list(_mentions(page.children, Zone.PLAIN))
    headed = any(mention.zone >= Zone.NEAR for mention in mentions)
    entries: dict[str, Entry] = {}
    for entry, zone in mentions:
        if zone >= Zone.NEAR or (anywhere and (not headed or entry.documented)):
            entries.setdefault(entry.name, Entry(entry.name, repairs=entry.repairs))
    for entry, _ in mentions:
        if entry.name in entries:
            entries[entry.name].absorb(entry)
    only_called = not entries and anywhere
    for block in page.walk():
        for name, given in code.calls(block.text) if block.kind == "code" else ():
            if name in entries or (only_called and has_verb(name)):
                entries.setdefault(name, Entry(name)).example += given
    return list(entries.values())


def _mentions(blocks: Sequence[Block], zone: Zone) -> Iterator[Mention]:
    blocks = [part for block in blocks for part in _apart(block)] if zone >= Zone.NEAR else blocks
    candidates = [_candidate(block, zone) for block in blocks]
    accepted = _accepted([entry for entry in candidates if entry], zone)
    for block, entry in zip(blocks, candidates, strict=True):
        if entry and entry.name in accepted:
            yield Mention(entry, zone)
        elif block.kind == "table":
            yield from _table(block.rows, zone)
        elif block.kind == "code":
            yield from _code(block.text, zone)
        elif block.kind == "section" or not (
            INPUTS_LABEL.match(block.text) or OUTPUTS_LABEL.match(block.text)
        ):
            inner = zone_under(block, zone)
            yield from (Mention(Entry(name), inner) for name in _run_of_names(block.text, inner))
            yield from _mentions(block.children, inner)


def _apart(block: Block) -> list[Block]:
    """A block for each tool, where one tool's item names others, or its section runs on into theirs."""
    if block.kind == "section" and _heads_a_tool(block):
        others = (
            i
            for i, child in enumerate(block.children)
            if child.kind == "section" and (_heads_a_tool(child) or TOOLS_HEADING.search(child.plain))
        )
        end = next(others, len(block.children))
        rest = [part for child in block.children[end:] for part in _apart(child)]
        return [replace(block, children=block.children[:end]), *rest]
    if block.kind != "item" or not (opening := re.match(rf"(\*\*`?){_NAME}`?\*\*", block.text)):
        return [block]
    texts = re.split(rf"(?:[,;.]| /| and) (?={re.escape(opening[1])}[a-z]+[_-])", block.text)
    return [Block("item", text, block.children) for text in texts]


def _heads_a_tool(section: Block) -> bool:
    lead = _lead(section.text, alone=True)
    return bool(lead and has_verb(lead[0]) and is_compound(lead[0]))


def _accepted(entries: Sequence[Entry], zone: Zone) -> set[str]:
    """Names side by side are of one kind, so each vouches for the others."""
    verbal = [entry for entry in entries if has_verb(entry.name)]
    compound = [entry for entry in verbal if is_compound(entry.name)]
    if zone == Zone.TOOLS and (
        verbal or any(entry.documented or is_compound(entry.name) for entry in entries)
    ):
        return {entry.name for entry in entries}
    if zone >= Zone.PLAIN and compound and 2 * len(verbal) >= len(entries):
        enough = len(entries) > 1 or zone == Zone.NEAR or entries[0].documented
        return {entry.name for entry in entries} if enough else set()
    documented = entries if zone == Zone.NEAR else compound if zone > Zone.NEVER else []
    return {entry.name for entry in documented if entry.documented}


def _candidate(block: Block, zone: Zone) -> Entry | None:
    if block.kind in ("code", "table") or zone == Zone.NEVER:
        return None
    lead = _lead(block.text, alone=block.kind == "section") or _name_within(block)
    if lead and block.kind == "text" and lead[1].lstrip("*` ")[:1] not in (*SEPARATORS, "(", ""):
        return None
    if lead:
        entry = read_entry(*lead, block.children)
        typed = (
            block.kind != "section" and (own := read_parameter(block.text, announced=False)) and own.schema
        )
        if typed and "type" in typed and not lead[1].startswith("(") and not has_verb(entry.name):
            return None
        return None if _is_group(block, entry) else entry
    if block.kind == "section" and zone >= Zone.NEAR and len(block.plain.split()) <= 6:
        return _titled(block)
    return None


def _lead(text: str, *, alone: bool = False) -> tuple[str, str] | None:
    """The name that `text` opens with, and what follows. A heading's name may stand `alone`, unmarked."""
    ornament = _ORNAMENT.match(text)
    if not (found := _LEAD.fullmatch(text[ornament.end() if ornament else 0 :])):
        return None
    mark, name, rest = found.groups()
    if mark and not re.match(r":?[*`]|\(", rest):
        return None
    if not mark and not (
        re.match(rf"$|\(|\s*[:\uff1a]|\s+[({SEPARATORS.strip()}]", rest) and (alone or is_compound(name))
    ):
        return None
    capitalised = name[0].isupper() and not (is_compound(name) and has_verb(name) and "-" not in name)
    if _FILE.search(name) or name.isupper() or (capitalised and "_" not in name) or len(name) > 100:
        return None
    if INPUTS_LABEL.fullmatch(name) and "`" not in mark:
        return None
    return name, rest if rest.startswith("(") else " " + re.sub(r"^:?[*`]+", "", rest).strip() if rest else ""


def _name_within(block: Block) -> tuple[str, str] | None:
    """The name of a tool that is headed by its title: "Create an issue (`create_issue`)"."""
    after = re.fullmatch(
        rf"([^`(]{{3,60}}?)\s*(?:\(`?|[{SEPARATORS.strip()}] `)({_NAME})`?\)?[*:]*(\s.*)?", block.text, re.S
    )
    if (
        after
        and "_" in after[2]
        and not after[2].isupper()
        and (block.kind == "section" or after[1][:2] == "**")
    ):
        return after[2], f" {after[3] or unmarked(after[1])}"
    for child in block.children[:3] if block.kind != "text" else ():
        label = re.fullmatch(rf"(?:tool name|tool|name|function)\s*:\s*({_NAME})", child.plain, re.I)
        if label and is_compound(label[1]):
            return label[1], ""
    return None


def _titled(section: Block) -> Entry | None:
    """A section with a title and parameters is a tool, whose name may stand in its example."""
    title = re.sub(r"^[\W\d]+", "", section.plain)
    if any(
        _lead(child.text, alone=child.kind == "section")
        for child in section.children
        if child.kind == "section"
    ):
        return None
    shown = [block.text for block in section.children if block.kind == "code"]
    shown += [part.text for block in section.children if block.kind == "text" for part in block.children]
    names = {name for text in shown for name, _ in code.calls(text)}
    if len(names) == 1 and has_verb(title) and not TOOLS_HEADING.search(title):
        return read_entry(names.pop(), "", section.children)
    labelled = any(INPUTS_LABEL.match(child.text) for child in section.children)
    if not (labelled and has_verb(title.partition(" ")[0])):
        return None
    entry = read_entry(slug(title, "_"), "", section.children)
    entry.repairs.append(f"Named after the heading {title!r}: the page gives no name.")
    return entry


def _is_group(block: Block, entry: Entry) -> bool:
    """Whether a name heads other tools, as `issues` may head `create_issue` and `list_issues`."""
    if entry.announced or has_verb(entry.name):
        return False
    below = [lead[0] for child in block.children if (lead := _lead(child.text))]
    return sum(has_verb(name) and is_compound(name) for name in below) > len(below) / 2


def _run_of_names(text: str, zone: Zone) -> list[str]:
    """The names in "**Issues**: `create_issue`, `list_issues`"."""
    run = re.fullmatch(rf"(?:[^`]{{0,60}}[{SEPARATORS}*])?((?:`{_NAME}`(?:[,/\s]|and\b)*){{2,}})\.?", text)
    names = re.findall(rf"`({_NAME})`", run[1]) if run and zone >= Zone.NEAR else []
    return names if 2 * sum(has_verb(name) and is_compound(name) for name in names) > len(names) else []


def _table(rows: list[list[str]], zone: Zone) -> Iterator[Mention]:
    header = [unmarked(cell) for cell in rows[0]]
    places = [i for i, cell in enumerate(header) if re.search(r"\btools?( name)?$|工具", cell, re.I)]
    if places and zone > Zone.NEVER:
        zone = Zone.TOOLS if zone >= Zone.PLAIN else Zone.NEAR
    elif NOT_TOOLS.search(header[0]) or re.search(
        r"param|arg|option|field|setting|key|variable", header[0], re.I
    ):
        return
    else:
        places = [column(header, r"^(?:name|function|method|command)") or 0]
    about = column(header, r"desc|purpose|does|summary|说明|描述|功能")
    inputs = [
        i for i, cell in enumerate(header) if re.search(r"param|arg|input|required|optional|参数", cell, re.I)
    ]
    for place in places:
        entries: list[Entry] = []
        for row in (row + [""] * len(header) for row in rows[1:]):
            if names := _run_of_names(row[place], zone):
                entries += map(Entry, names)
            elif lead := _lead(row[place], alone=True):
                entry = read_entry(*lead, [Block("text", row[about])] if about is not None else [])
                for i in (i for i in inputs if i != place and i != about):
                    need = {"req": True, "opt": False}.get(header[i][:3].lower())
                    entry.parameters += inline_parameters(row[i], need)
                    entry.announced = True
                flags = dict(zip(header, map(unmarked, row), strict=False))
                entry.annotations = {
                    h: flags[h] == "true" for h in _HINTS if flags.get(h) in ("true", "false")
                }
                entries.append(entry)
        accepted = _accepted(entries, zone)
        yield from (Mention(entry, zone) for entry in entries if entry.name in accepted)


def _code(text: str, zone: Zone) -> Iterator[Mention]:
    if zone == Zone.NEVER:
        return
    for whole in code.definitions(text):
        about = whole["description"] if isinstance(whole["description"], str) else ""
        yield Mention(Entry(whole["name"], about, schema=whole["inputSchema"]), Zone.TOOLS)
    if re.search(r"^@\w+\.tool\b", text, re.MULTILINE) and zone >= Zone.PLAIN:
        zone = Zone.TOOLS
    if zone == Zone.TOOLS:
        for name, parameters, about in code.signatures(text):
            if is_compound(name) and not name[0].isupper():
                yield Mention(Entry(name, about, parameters, announced=True), zone)
        yield from (Mention(Entry(name, example=given), zone) for name, given in code.calls(text))
