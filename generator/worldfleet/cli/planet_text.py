"""What `worldfleet planet` prints."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from worldfleet.authors.model.protocol import Published
from worldfleet.cli.compose import wrapped, written
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.counting import counted
from worldfleet.formats.dialogue import Usage
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.batch import Batch
from worldfleet.planet.checks import Check
from worldfleet.planet.choice import Coverage
from worldfleet.planet.founding import Founded, purpose

_PHRASES_SHOWN = 12


def show_founded(home: Workspace, founded: Founded, *, as_json: bool) -> None:
    if as_json:
        show_json(_founded_data(home, founded))
        return
    charter, manifest = founded.charter, founded.composition.manifest
    gaps = [one for one in founded.coverage if one.gap]
    lines = [
        *_heading(manifest),
        "",
        "Services:",
        *(f"  {one.name} ({one.origin}, {one.tools} tools): {purpose(one)}" for one in charter.offers),
        *_wiring(manifest),
        *_phrases("Covered:", [one for one in founded.coverage if not one.gap]),
        *_phrases("Covered in part:", [one for one in gaps if one.service]),
        *_phrases("Not covered:", [one for one in gaps if not one.service]),
        *map(wrapped, founded.notes),
        *(["To have what is not covered written, give --model, or use `worldfleet author`."] if gaps else []),
        "",
        *_ending(home, charter.name, founded.checks),
    ]
    show("\n".join(lines))


def show_authored(home: Workspace, name: str, published: Published, usage: Usage, *, as_json: bool) -> None:
    if as_json:
        manifest = Manifest.read(home.manifest_path(name)) if published.succeeded else None
        more = {"notes": list(published.notes), "usage": usage.model_dump()}
        show_json(_data(home, name, manifest, succeeded=published.succeeded) | more)
    elif published.succeeded:
        show("\n".join([*map(wrapped, published.notes), written(home, name)]))
    else:
        show("The model's world did not pass every check, so nothing was written:")
        show("\n".join(f"  {note}" for note in published.notes))
        show("The same command asks again for the step that failed. A stronger model may do better.")


def show_batch(home: Workspace, batch: Batch, wanted: int, *, as_json: bool) -> None:
    charters = [world.charter for world in batch.worlds]
    if as_json:
        discarded = [
            {"services": [offer.name for offer in charter.offers], "reason": reason}
            for charter, reason in batch.discarded
        ]
        worlds = [_founded_data(home, one) for one in batch.worlds]
        show_json({"worlds": worlds, "discarded": discarded, "uncovered": batch.uncovered})
    else:
        for world in batch.worlds:
            manifest = world.composition.manifest
            show(f"{world.charter.name}: {manifest.description}")
            show(f"  {', '.join(manifest.services)}; {counted(len(manifest.invariants), 'invariant')}")
        show(
            f"Wrote {counted(len(charters), 'verified world')} in {home.root / 'manifests'}."
            f" Industries: {len({one.industry.name for one in charters})};"
            f" countries: {len({one.country.code for one in charters})};"
            f" draws discarded: {len(batch.discarded)}."
        )
        if batch.uncovered:
            left = (f"{name} ({'; '.join(gaps)})" for name, gaps in batch.uncovered.items())
            show(wrapped(f"Left out, since no service keeps what they need: {', '.join(left)}."))
    if len(charters) < wanted:
        tell(
            f"The services at hand gave only {len(charters)} of {wanted} distinct worlds."
            "\n  add more: worldfleet generate SOURCE..."
        )


def _heading(manifest: Manifest) -> Iterator[str]:
    yield wrapped(manifest.description)
    if company := manifest.company:
        place = f"{manifest.locale}, {company.currency}, {company.timezone}"
        yield f"Industry: {company.industry}. Locale: {place}."


def _wiring(manifest: Manifest) -> Iterator[str]:
    links, reactions, invariants = len(manifest.links), len(manifest.reactions), len(manifest.invariants)
    yield f"Links: {links}. Reactions: {reactions}. Invariants: {invariants}."
    if manifest.invariants:
        yield wrapped(", ".join(one.name for one in manifest.invariants), "  ")


def _phrases(heading: str, phrases: Sequence[Coverage]) -> Iterator[str]:
    yield from [heading] if phrases else []
    for one in phrases[:_PHRASES_SHOWN]:
        yield f'  "{textwrap.shorten(one.asked, 60, placeholder="...")}": {one.gap or one.service}'
    if len(phrases) > _PHRASES_SHOWN:
        yield f"  and {len(phrases) - _PHRASES_SHOWN} more, which --json lists"


def _ending(home: Workspace, name: str, checks: Sequence[Check]) -> Iterator[str]:
    if failed := [check for check in checks if not check.passed]:
        yield f"Failed {len(failed)} of {len(checks)} checks:"
        yield from (f"  {check.name}: {fault}" for check in failed for fault in check.faults)
    else:
        yield f"Passed all {len(checks)} checks."
    yield written(home, name)


def _founded_data(home: Workspace, founded: Founded) -> dict[str, Any]:
    return _data(home, founded.charter.name, founded.composition.manifest, succeeded=founded.succeeded) | {
        "coverage": [asdict(one) for one in founded.coverage],
        "checks": [{"name": one.name, "passed": one.passed, "faults": one.faults} for one in founded.checks],
        "notes": founded.notes,
    }


def _data(home: Workspace, name: str, manifest: Manifest | None, *, succeeded: bool) -> dict[str, Any]:
    company = (
        manifest.company.model_dump() | {"locale": manifest.locale} if manifest and manifest.company else None
    )
    return {
        "world": name,
        "succeeded": succeeded,
        "manifest": str(home.manifest_path(name)) if manifest else None,
        "company": company,
        "services": manifest.services if manifest else [],
        "invariants": [
            {"name": one.name, "policy": one.policy} for one in (manifest.invariants if manifest else [])
        ],
    }
