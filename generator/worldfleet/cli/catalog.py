"""`worldfleet catalog`."""

import textwrap
from collections import defaultdict
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import suggest

if TYPE_CHECKING:
    from worldfleet.harvest.catalog.entries import Entry

_WIDTH = 110
_NAMES_IN_TREE, _MATCHES = 8, 30


def catalog(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="[QUERY]", help="Words to search for, a category, or an entry's name."),
    ] = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Search what has been harvested, or show it as a tree of categories."""
    from worldfleet.formats.workspace import Workspace
    from worldfleet.harvest.catalog.entries import category_names, open_catalog

    text = " ".join(query or []).strip().lower().removeprefix("catalog:")
    with open_catalog(Workspace(workspace)) as opened:
        names = opened.names()
        named = opened.entry(text)
        members = opened.entries(text) if not text or text in category_names() else []
        shown = {entry.name for entry in members} | ({named.name, *named.same_as} if named else set())
        matches = [] if "/" in text and members else [e for e in opened.search(text) if e.name not in shown]

    if not names:
        tell("The catalog is empty. Fill it: worldfleet harvest SOURCE...")
    elif not (named or members or matches):
        hint = suggest(text, [*names, *category_names()])
        is_typo = hint.startswith("did you mean") and text not in category_names()
        tell(f'Nothing in the catalog matches "{text}"{f"; {hint}" if is_typo else "."}')
    if named:
        members = [entry for entry in members if entry.name not in (named.name, *named.same_as)]
    if as_json:
        show_json({"entries": [entry.model_dump() for entry in [*filter(None, [named]), *members, *matches]]})
    elif not text:
        _show_tree(members)
    else:
        _show_results(text, named, members, matches)


def _show_tree(entries: list["Entry"]) -> None:
    from worldfleet.harvest.catalog.taxonomy import categories

    tree: defaultdict[str, defaultdict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in sorted(entries, key=lambda entry: -len(entry.tools)):
        tree[entry.category][entry.subcategory].append(entry)
    for category in dict.fromkeys([*categories(), *tree]):
        if not (branches := tree.get(category)):
            continue
        about = f": {categories()[category].about}" if category in categories() else ""
        show(f"{category} ({sum(map(len, branches.values())):,}){about}")
        for subcategory, members in sorted(branches.items()):
            names = [entry.name for entry in members[:_NAMES_IN_TREE]]
            more = f" and {len(members) - len(names):,} more" if len(members) > len(names) else ""
            show(_wrapped(f"  {subcategory:<20}", ", ".join(names) + more))
    if entries:
        themes = sum(not entry.tools for entry in entries)
        merged = sum(len(entry.same_as) for entry in entries)
        tools = sum(len(entry.tools) for entry in entries)
        show(
            f"\n{counted(len(entries), 'server')}, {counted(tools, 'tool')}"
            + f"; {counted(themes, 'theme')} without tools" * bool(themes)
            + f"; {counted(merged, 'near-duplicate')} merged" * bool(merged)
        )
        tell(
            "Look closer with `worldfleet catalog NAME`; make twins with `worldfleet up --from catalog:NAME`."
        )


def _show_results(text: str, named: "Entry | None", members: list["Entry"], matches: list["Entry"]) -> None:
    sections = [_details(named)] if named else []
    if members:
        sections.append([f"In {text}:", *_table(members)])
    if matches:
        more = [f"and {len(matches) - _MATCHES:,} more; add a word, or use --json"] * (
            len(matches) > _MATCHES
        )
        sections.append(["Other matches:"] * bool(sections) + _table(matches[:_MATCHES]) + more)
    if sections:
        show("\n\n".join(map("\n".join, sections)))


def _table(entries: list["Entry"]) -> list[str]:
    rows = [
        (
            entry.name,
            f"{entry.category}/{entry.subcategory}",
            counted(len(entry.tools), "tool") if entry.tools else "theme",
        )
        for entry in entries
    ]
    names, places, sizes = (max(len(row[column]) for row in rows) for column in range(3))
    lines = []
    for entry, (name, place, size) in zip(entries, rows, strict=True):
        line = f"{name:<{names}}  {place:<{places}}  {size:>{sizes}}  "
        about = " ".join(entry.description.split()) or ", ".join(entry.tools)
        room = max(_WIDTH - len(line), 30)
        lines.append(line + (about if len(about) <= room else f"{about[: room - 3]}..."))
    return lines


def _details(entry: "Entry") -> list[str]:
    facts = {
        "about": " ".join(entry.description.split())[:400],
        "category": f"{entry.category}/{entry.subcategory}",
        "from": entry.place,
        "commit": entry.commit,
        "licence": entry.licence or "unknown",
        "harvested": f"{entry.last_seen[:10]}, first on {entry.first_seen[:10]}",
        "changed": entry.changed and f"{entry.changed[:10]}: {'; '.join(entry.changes)}",
        "same as": ", ".join(entry.same_as),
        "tools": ", ".join(entry.tools)
        or f"not known; `worldfleet harvest catalog:{entry.name}` offers to list them",
    }
    return [entry.name, *(_wrapped(f"  {label:<11}", text) for label, text in facts.items() if text)]


def _wrapped(label: str, text: str) -> str:
    indent = " " * len(label)
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=label,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
