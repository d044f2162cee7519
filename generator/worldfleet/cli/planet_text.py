"""What `worldfleet planet` prints."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.batch import Batch
from worldfleet.planet.checks import Check
from worldfleet.planet.choice import Coverage
from worldfleet.planet.founding import Founded, purpose

_WIDTH = 110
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
        *(["To have the rest written, give --model, or use `worldfleet author`."] if gaps else []),
        *map(_wrapped, founded.notes),
        "",
        *_ending(home, charter.name, founded.checks),
    ]
    show("\n".join(lines))


def show_batch(home: Workspace, batch: Batch, wanted: int, *, as_json: bool) -> None:
    charters = [world.charter for world in batch.worlds]
    if as_json:
        discarded = [
            {"services": [offer.name for offer in charter.offers], "reason": reason}
            for charter, reason in batch.discarded
        ]
        show_json({"worlds": [_founded_data(home, one) for one in batch.worlds], "discarded": discarded})
    else:
        for world in batch.worlds:
            manifest = world.composition.manifest
            show(f"{world.charter.name}: {manifest.description}")
            show(f"  {', '.join(manifest.services)}; {_counted(len(manifest.invariants), 'invariant')}")
        show(
            f"Wrote {_counted(len(charters), 'verified world')} in {home.root / 'manifests'}."
            f" Industries: {len({one.industry.name for one in charters})};"
            f" countries: {len({one.country.code for one in charters})};"
            f" draws that failed a check: {len(batch.discarded)}."
        )
    if len(charters) < wanted:
        tell(
            f"The services at hand gave only {len(charters)} of {wanted} distinct worlds."
            "\n  add more: worldfleet generate SOURCE..."
        )


def _heading(manifest: Manifest) -> Iterator[str]:
    yield _wrapped(manifest.description)
    if company := manifest.company:
        place = f"{manifest.locale}, {company.currency}, {company.timezone}"
        yield f"Industry: {company.industry}. Locale: {place}."


def _wiring(manifest: Manifest) -> Iterator[str]:
    parts = {"Links": manifest.links, "Reactions": manifest.reactions, "Invariants": manifest.invariants}
    yield " ".join(f"{label}: {len(part)}." for label, part in parts.items())
    if manifest.invariants:
        yield textwrap.indent(_wrapped(", ".join(one.name for one in manifest.invariants)), "  ")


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
    where = "" if home.root == Path() else f" --workspace {shlex.quote(str(home.root))}"
    yield f"Wrote {home.manifest_path(name)}. Serve it: worldfleet up {name}{where}"


def _founded_data(home: Workspace, founded: Founded) -> dict[str, Any]:
    charter = founded.charter
    services = [{"name": one.name, "origin": one.origin, "tools": one.tools} for one in charter.offers]
    return _data(home, charter.name, founded.composition.manifest, founded.checks) | {
        "services": services,
        "coverage": [asdict(one) for one in founded.coverage],
        "notes": founded.notes,
    }


def _data(home: Workspace, name: str, manifest: Manifest, checks: Sequence[Check]) -> dict[str, Any]:
    return {
        "world": name,
        "succeeded": all(check.passed for check in checks),
        "manifest": str(home.manifest_path(name)),
        "company": manifest.company and manifest.company.model_dump() | {"locale": manifest.locale},
        "invariants": [{"name": one.name, "policy": one.policy} for one in manifest.invariants],
        "checks": [{"name": one.name, "passed": one.passed, "faults": one.faults} for one in checks],
    }


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)
