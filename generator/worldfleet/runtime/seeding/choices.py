"""Dealing out a column's listed values."""

from collections.abc import Sequence
from random import Random
from typing import Any

from worldfleet.runtime.seeding.life import ending
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.vocabulary import vocabulary


def deal(sheet: Sheet, options: Sequence[Any], default: Any, rng: Random, *, is_state: bool) -> list[Any]:
    """Every option occurs if there is room, and the default, or else a likely one, is the commonest.

    The first and last rows, which people and tests reach for, get that one. Finished states go to older rows.
    """
    alive = list(filter(_is_alive, options))
    normal = [option for option in alive if is_state and str(option).lower() in vocabulary().cues["normal"]]
    usual = default if default is not None else (normal or alive or options)[0]
    others = [option for option in options if option != usual]
    common = list(filter(_is_alive, others))
    fixed = len(sheet.fixed)
    size = len(sheet) - fixed
    ends = 2 if size > len(others) + 1 else min(size, 1)
    middle = sorted(others, key=lambda option: not _is_alive(option))[: size - ends]
    spare = size - ends - len(middle)
    varied = int(spare * (0.45 if default is not None else 0.6)) if common else 0
    middle += [common[turn % len(common)] for turn in range(varied)] + [usual] * (spare - varied)
    rng.shuffle(middle)
    if is_state and middle:
        middle = _by_age(sheet, middle, rng)
    if ends == 1 and middle and middle[-1] not in alive:
        middle.insert(0, middle.pop())
    return [usual] * (fixed + min(ends, 1)) + middle + [usual] * (ends == 2)


def _is_alive(option: Any) -> bool:
    return not (isinstance(option, str) and ending(option) == "removed")


def _by_age(sheet: Sheet, states: list[Any], rng: Random) -> list[Any]:
    ripe = sheet.life.ripe[len(sheet.fixed) + 1 :]
    rows = sorted(range(len(states)), key=lambda row: (not ripe[row], rng.random()))
    finished_first = sorted(states, key=lambda state: ending(state) != "done")
    return [state for _, state in sorted(zip(rows, finished_first, strict=True), key=lambda pair: pair[0])]
