"""The digest that ties a task to the world that it was proven on."""

import hashlib
from functools import cache
from weakref import WeakKeyDictionary

from worldfleet.runtime.program import Program
from worldfleet.runtime.world import World
from worldfleet.store.base import Base
from worldfleet.store.state import State

_rows: WeakKeyDictionary[Base, str] = WeakKeyDictionary()


def world_digest(world: World) -> str:
    """Of the starting rows themselves, and of how it behaves. Task files hold it, so it must never change."""
    program = world.program
    base = program.recipe.base(program.recipe.now)
    if base not in _rows:
        _rows[base] = _rows_digest(base)
    return _digest((_rows[base], *behaviour(program)))


def behaviour(program: Program) -> tuple[object, ...]:
    """The clock, the code, the served tools and the rules."""
    tools = tuple((service, *sorted(box.functions)) for service, box in program.toolboxes.items())
    rules = tuple((one.name, one.sql, one.from_now_on) for one in program.manifest.invariants)
    return program.recipe.now, tuple(program.code.items()), tools, rules


@cache
def _digest(parts: tuple[object, ...]) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _rows_digest(base: Base) -> str:
    digest = hashlib.sha256()
    with base.showing(State()) as connection:
        for name, layout in sorted(base.layouts.items()):
            digest.update(name.encode())
            cursor = connection.execute(f"SELECT {layout.names} FROM {layout.name} ORDER BY _rowid_")
            while rows := cursor.fetchmany(1000):
                digest.update(ascii(rows).encode())
    return digest.hexdigest()
