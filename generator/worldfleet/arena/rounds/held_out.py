"""The tasks that no arm may learn from, and the worlds that are left to learn on."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from worldfleet.arena.rounds.stock import Stock
from worldfleet.arena.rounds.supply import Need, Supply
from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Task
from worldfleet.tasks.sets.leakage import By, leakage, services_of
from worldfleet.tasks.sets.splitting import split

_ONE_IN = 5
"""So many worlds, or tasks, give one that is held out."""
_MOST_WORLDS = 20
_BY_PATTERN = "name more worlds, or hold out patterns alone: --by pattern"


def make_held_out(supply: Supply, out: Path) -> None:
    """It depends on no setting of the rounds, so arenas that differ in those can be compared."""
    settings, stock = supply.settings, supply.stock
    rng, count = Random(f"{settings.recipe.seed} held out"), settings.held_out_tasks
    if settings.by == "world":
        if len(stock.worlds) < 2:
            raise BadInput("one world cannot be both trained on and held out", _BY_PATTERN)
        worlds = stock.sample(stock.worlds, min(max(len(stock.worlds) // _ONE_IN, 1), _MOST_WORLDS), rng)
        tasks = supply.make(Need("held out", count, worlds))
    else:
        made = supply.make(Need("held out", count * _ONE_IN, stock.sample(stock.worlds, _MOST_WORLDS, rng)))
        tasks = split(made, 1 / _ONE_IN, "pattern", settings.recipe.seed).test[:count]
    supply.write(tasks, out)


def open_worlds(stock: Stock, held_out: Sequence[Task], by: By) -> list[str]:
    if by == "pattern":
        return list(stock.worlds)
    worlds, services = (
        {task.world for task in held_out},
        {one for task in held_out for one in services_of(task)},
    )
    left = [
        name
        for name in stock.worlds
        if name not in worlds and services.isdisjoint(stock.manifest(name).services)
    ]
    if not left:
        raise BadInput("every world shares a service with the held-out set", _BY_PATTERN)
    return left


def check_apart(tasks: Sequence[Task], place: Path, held_out: Sequence[Task], by: By) -> None:
    """By the check that `taskset leakage` makes, on the files as they are."""
    if leakage(tasks, held_out).leaks(by):
        hint = f"see what they share with `worldfleet taskset leakage --by {by}`, and restore the file"
        raise BadInput(f"{place}: leaks into the held-out set", hint)
