"""Reads any mix of sources into specs."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.files import read_path
from worldfleet.harvest.outcomes import Found, name_apart
from worldfleet.harvest.reading import PLAINLY, Reading
from worldfleet.harvest.selection import select
from worldfleet.harvest.served import is_document, or_document, read_document
from worldfleet.harvest.targets import LiveSource, locate


@dataclass(frozen=True)
class Harvest:
    specs: list[Spec]
    """In the order of their sources, with distinct names. Each has at least one tool."""
    skipped: list[Skipped]
    """The sources that gave no spec. A tool that was left out is in its own spec's `skipped`."""


def harvest(sources: Sequence[str], reading: Reading = PLAINLY) -> Harvest:
    steps: list[Found | Skipped | LiveSource] = []
    for source in dict.fromkeys(sources):
        # Unlike Path.exists, this takes "" for no path, and a long command for no error.
        is_path = os.path.exists(source)  # noqa: PTH110
        steps += read_path(Path(source), reading) if is_path else _located(source, reading)
    answers = iter(_read_servers([step for step in steps if isinstance(step, LiveSource)], reading.timeout))
    outcomes: list[Found | Skipped] = []
    for step in steps:
        outcomes += or_document(step, next(answers), reading) if isinstance(step, LiveSource) else [step]
    specs, emptied = select(name_apart([one for one in outcomes if isinstance(one, Found)]), reading)
    return Harvest(specs, [*(one for one in outcomes if isinstance(one, Skipped)), *emptied])


def _located(source: str, reading: Reading) -> Sequence[Found | Skipped | LiveSource]:
    step = locate(source, reading.headers, reading.env)
    return read_document(step, reading) if isinstance(step, LiveSource) and is_document(step) else [step]


def _read_servers(sources: list[LiveSource], timeout: float) -> list[Found | Skipped]:
    if not sources:
        return []
    from worldfleet.harvest.live import read_servers  # importing mcp takes a second

    return read_servers(sources, timeout)
