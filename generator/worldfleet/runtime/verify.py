"""Verifying a world: its seed, its demonstrations, and one of its named episodes."""

from contextlib import closing
from typing import Protocol

from worldfleet.runtime.calls import real_time
from worldfleet.runtime.demonstrations import Unshown, demonstrate
from worldfleet.runtime.episode import Episode, Home
from worldfleet.runtime.replay import Finding, Verification, key_findings, verify_history
from worldfleet.store.journal import Damaged
from worldfleet.store.state import State


class _World(Home, Protocol):
    def episode(self) -> Episode: ...


def verify_world(world: _World, episode: str | None) -> Verification:
    program = world.program
    if episode is None:
        report = Verification(key_findings(program.recipe.base(program.recipe.now), State()))
    else:
        try:
            with closing(world.shelf().find(episode)) as journal, journal.auditing():
                report = verify_history(program, journal, real_time(journal))
        except Damaged as error:
            report = Verification([Finding("journal", error.message)])
    for name, check in program.invariants.checks.items():
        if check.invariant.demonstration is None:
            report.notes.append(f'invariant "{name}" has no demonstration')
            continue
        try:
            with world.episode() as fresh:
                demonstrate(program, fresh, name)
            report.demonstrated += 1
        except Unshown as error:
            report.findings.append(Finding("demonstration", error.line, name))
    return report
