"""When rows were created, and to which parent each belongs: one choice, since a child follows its parent."""

from random import Random

from worldfleet.runtime.seeding.clock import OFFICE_DAY
from worldfleet.runtime.seeding.sheet import Link, Sheet

HISTORY = 400 * OFFICE_DAY
"""How far back seeded rows go."""
_RECENT = 75 * OFFICE_DAY
_REPLY = 4 * OFFICE_DAY


def timeline(sheet: Sheet, count: int, *, evenly: bool) -> list[tuple[int, Link]]:
    """Each row's time and its anchor's position, oldest first.

    The first row belongs to the first parent, and the last row to the newest.
    """
    if not count:
        return []
    rng, latest = sheet.rng("timeline"), sheet.setting.clock.latest
    targets = [target for name in sheet.early if len(target := sheet.targets[name])]
    parent = sheet.targets[sheet.anchor] if sheet.anchor else None
    parents: list[Link] = [*_spread(sheet, parent, count, rng, evenly)] if parent else [None] * count
    floor = max([latest - HISTORY, *(target.created[0] for target in targets if target.role != "leaf")])
    prompt = sheet.role == "leaf" and parent is not None and parent.role in ("record", "leaf")
    times = []
    for position in parents:
        after = floor if parent is None or position is None else max(floor, parent.created[position])
        times.append(_moment(sheet, min(after, latest), prompt, rng))
    if parent and sheet.family.cast and parent.family.cast == sheet.family.cast:
        return list(zip(sorted(times), parents, strict=True))
    oldest = min(times)
    room = oldest - (floor if parent is None else max(floor, parent.created[0]))
    times[0] = oldest - min(max(room, 0) // 3, rng.randint(1, OFFICE_DAY))
    if count > 1:
        newest = min(latest, max(max(times), *(target.created[-1] for target in targets), floor))
        times[-1] = newest + min((latest - newest) // 8, rng.randint(1, OFFICE_DAY))
    return sorted(zip(times, parents, strict=True), key=lambda row: row[0])


def _spread(sheet: Sheet, parent: Sheet, count: int, rng: Random, evenly: bool) -> list[int]:
    size = len(parent)
    if sheet.family.cast and parent.family.cast == sheet.family.cast:
        # The cast's nth outsider works for its nth company.
        return [row % size for row in range(count)]
    others = list(range(1, size - 1))
    rng.shuffle(others)
    ends = sorted({0, size - 1})
    if evenly or sheet.role in ("category", "single"):
        chosen = ((ends + others) * (count // size + 1))[:count]
    else:
        barren = len(others) // 6 if sheet.role == "leaf" and parent.role == "record" else 0
        busy = ends + others[barren:]
        chosen = busy[:count]
        favour = 0.5 if parent.table.aliases or parent.role == "top" else 0.15
        chosen += [0 if rng.random() < favour else rng.choice(busy) for _ in range(count - len(chosen))]
    if size > 1 and count > 1:
        chosen.append(chosen.pop(1))
    return chosen


def _moment(sheet: Sheet, after: int, prompt: bool, rng: Random) -> int:
    latest = sheet.setting.clock.latest
    room, share = latest - after, rng.random()
    if prompt:
        return after + int(min(room, _REPLY) * (0.02 + 0.8 * share**2))
    if sheet.role in ("record", "leaf"):
        return latest - int(min(room, _RECENT) * (0.02 + 0.93 * share**1.6))
    start, width = {"container": (0.1, 0.6), "party": (0.02, 0.4)}.get(sheet.role, (0.01, 0.08))
    return after + int(room * (start + width * share))
