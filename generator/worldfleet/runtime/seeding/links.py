"""Which row each reference names. Rows are known by position here; their keys come later."""

from bisect import bisect_left
from collections import Counter
from typing import Any

from worldfleet.runtime.seeding import fixed
from worldfleet.runtime.seeding.clock import MINUTE
from worldfleet.runtime.seeding.sheet import Link, Sheet
from worldfleet.runtime.seeding.timeline import timeline
from worldfleet.runtime.templates import upward

Known = dict[str, Link]
"""By table, the rows that one row belongs to."""

_ATTEMPTS = 30


def link(sheet: Sheet, count: int) -> None:
    """Give the sheet its fixed rows and up to `count` more, with their times and early references."""
    if sheet.anchor and not len(sheet.targets[sheet.anchor]):
        sheet.anchor = None
    groups = _closed_groups(sheet)
    if sheet.anchor and [sheet.anchor] in groups:
        count = min(count, len(sheet.targets[sheet.anchor]))
    linker = _Linker(sheet, groups)
    slots = timeline(sheet, count, evenly=any(sheet.anchor in group for group in groups))
    fixed_slots = timeline(sheet, len(sheet.fixed), evenly=True)
    for row, (moment, parent) in enumerate(fixed_slots):
        linker.add_fixed(row, min(moment, slots[0][0]) if slots else moment, parent)
    for row, (moment, parent) in enumerate(slots):
        linker.add(moment, parent, edge=0 if row == 0 else -1 if row == count - 1 else None)
    for name in sheet.early:
        if sheet.table.columns[name].type == "list":
            _link_list(sheet, name)


def link_late(sheet: Sheet, name: str) -> None:
    """Choose a reference to the table itself, or to one that was seeded after it."""
    if sheet.table.columns[name].type == "list":
        return _link_list(sheet, name)
    target, must = sheet.targets[name], sheet.table.columns[name].required
    rooted = target is sheet and name == sheet.table.parent
    must = must or rooted
    picker = _Picker(sheet, name, [*sheet.owners, *([] if target is sheet else [sheet.name])])
    share = 1.0 if must else 0.85 if target is not sheet or sheet.family.cast else 0.3
    links: list[Link] = []
    for row in range(len(sheet)):
        found = None
        if must or (row >= len(sheet.fixed) and picker.rng.random() < share):
            candidates = picker.candidates({**_known(sheet, row), sheet.name: row})
            reach = bisect_left(candidates, row) if target is sheet else len(candidates)
            found = picker.draw(candidates, reach)
            # Replies and subtasks hang from the top of their tree.
            if target is sheet and found is not None and not must and links[found] is not None:
                found = links[found]
        is_root = row == 0 and name in upward(sheet.name, sheet.table)
        links.append(0 if found is None and must and len(target) and not is_root else found)
    sheet.links[name] = links
    return None


def _known(sheet: Sheet, row: int) -> Known:
    return {table: owners[row] for table, owners in sheet.owners.items()}


def _closed_groups(sheet: Sheet) -> list[list[str]]:
    """The distinct groups that have only so many combinations, being all references and choices."""
    columns = sheet.table.columns
    single = [name for name in sheet.early if columns[name].type != "list"]
    groups = list(sheet.distinct)
    if sheet.family.name == "link" and len(single) > 1:
        groups.append(single)
    return [group for group in groups if all(name in single or _options(sheet, name) for name in group)]


def _options(sheet: Sheet, name: str) -> list[Any]:
    column = sheet.table.columns[name]
    if column.refers or column.generate or column.type == "list":
        return []
    return [False, True] if column.type == "boolean" else [one for one in column.values if one is not None]


class _Picker:
    """Chooses rows for one reference, among those that belong where the referring row does."""

    def __init__(self, sheet: Sheet, name: str, known: list[str]) -> None:
        self.target = target = sheet.targets[name]
        self.rng = sheet.rng("link", name)
        self.shared = [table for table in target.owners if table in known]
        self.groups: dict[tuple[Link, ...], list[int]] = {}
        for row in range(len(target)):
            self.groups.setdefault(tuple([target.owners[table][row] for table in self.shared]), []).append(
                row
            )
        self.uses: Counter[int] = Counter()
        default = sheet.table.columns[name].default
        self.favour = 0.6 if default is not None else 0.2 if target.family.cast == "colleagues" else 0.0

    def candidates(self, known: Known) -> list[int]:
        return self.groups.get(tuple([known.get(table) for table in self.shared]), [])

    def older(self, candidates: list[int], moment: int) -> int:
        return bisect_left(candidates, moment, key=self.target.created.__getitem__)

    def draw(self, candidates: list[int], reach: int) -> Link:
        """One of the first `reach` candidates, leaning to those that have been used least."""
        if not reach:
            return None
        random = self.rng.random
        if random() < self.favour:
            return candidates[0]
        found = min([candidates[int(random() * reach)] for _ in range(3)], key=self.uses.__getitem__)
        self.uses[found] += 1
        return found


class _Linker:
    def __init__(self, sheet: Sheet, groups: list[list[str]]) -> None:
        self.sheet, self.rng = sheet, sheet.rng("choices")
        self.groups: list[tuple[list[str], set[str]]] = [(group, set()) for group in groups]
        self.grouped = [name for group in groups for name in group]
        self.options = {name: options for name in self.grouped if (options := _options(sheet, name))}
        self.pickers: dict[str, _Picker] = {}
        self.owning: list[str] = []
        """References that say where a row belongs. A second one to the same table does not."""
        named: list[str] = []
        for name in sheet.early:
            target = sheet.targets[name]
            if sheet.table.columns[name].type == "list":
                continue
            self.pickers[name] = _Picker(sheet, name, list(sheet.owners))
            if (name == sheet.anchor or target.family.owns) and target.name not in named:
                self.owning.append(name)
                sheet.owners.update({table: [] for table in (target.name, *target.owners)})
            named.append(target.name)
        sheet.links = {name: [] for name in self.pickers}
        sheet.choices = {name: [] for name in self.options}

    def add_fixed(self, row: int, moment: int, parent: Link) -> None:
        sheet = self.sheet
        given = {
            name: fixed.position(sheet, row, name)
            for name in self.pickers
            if name in sheet.fixed[row] or not sheet.must_have(name)
        }
        for attempt in range(_ATTEMPTS):
            keep_anchor = not attempt and all(found is None for found in given.values())
            chosen, known = self._choose(moment, parent if keep_anchor else None, None, attempt, given)
            chosen.update({name: sheet.fixed[row][name] for name in self.options if name in sheet.fixed[row]})
            if self._claim(chosen):
                break
        stated = fixed.created(sheet, row)
        self._append(self._after_targets(moment, chosen) if stated is None else stated, chosen, known)

    def add(self, moment: int, parent: Link, edge: int | None) -> None:
        """Add a row, unless every distinct combination under its parent seems taken."""
        sheet = self.sheet
        for attempt in range(_ATTEMPTS):
            chosen, known = self._choose(moment, parent, None if attempt else edge, attempt, {})
            if self._claim(chosen):
                if len(sheet) > len(sheet.fixed):
                    moment = max(moment, sheet.created[-1] + 1)
                moment = min(self._after_targets(moment, chosen), sheet.setting.clock.latest)
                self._append(moment, chosen, known)
                return

    def _choose(
        self, moment: int, parent: Link, edge: int | None, attempt: int, given: dict[str, Link]
    ) -> tuple[dict[str, Any], Known]:
        sheet = self.sheet
        chosen: dict[str, Any] = {}
        known: Known = {}
        for name in sorted(self.pickers, key=lambda name: name not in given) if given else self.pickers:
            target = sheet.targets[name]
            if name in given:
                found = given[name]
            elif name == sheet.anchor and parent is not None:
                found = parent
            elif name in self.owning and known.get(target.name) is not None:
                found = known[target.name]
            else:
                taken = [chosen[other] for other in chosen if sheet.targets[other] is target]
                found = self._pick(name, known, moment, edge, taken, anywhen=attempt > 2)
            chosen[name] = found
            if name in self.owning and found is not None:
                known = {**_known(target, found), target.name: found, **known}
        for place, (name, options) in enumerate(self.options.items()):
            chosen[name] = (
                self.rng.choice(options) if place else options[(len(sheet) + attempt) % len(options)]
            )
        return chosen, known

    def _pick(
        self, name: str, known: Known, moment: int, edge: int | None, taken: list[Link], *, anywhen: bool
    ) -> Link:
        sheet, picker = self.sheet, self.pickers[name]
        target, must = picker.target, sheet.must_have(name) or name in self.grouped
        if not len(target):
            return None
        if sheet.family.cast == target.family.cast == "outsiders" and not picker.shared:
            return len(sheet) % len(target)
        expected = must or edge is not None or target.role in ("top", "category")
        if not expected and sheet.table.columns[name].default is None and picker.rng.random() < 0.2:
            return None
        candidates = picker.candidates(known) or (picker.groups[next(iter(picker.groups))] if must else [])
        if edge is not None and candidates and candidates[edge] not in taken:
            return candidates[edge]
        # What is optional may have been assigned after the row was created.
        reach = picker.older(candidates, moment) if must and not anywhen else len(candidates)
        for _ in range(_ATTEMPTS):
            found = picker.draw(candidates, min(max(reach, len(taken) + 1), len(candidates)))
            if found is None or found not in taken:
                break
        return found

    def _claim(self, chosen: dict[str, Any]) -> bool:
        keys = [repr([chosen[name] for name in group]) for group, _ in self.groups]
        if any(key in seen for key, (_, seen) in zip(keys, self.groups, strict=True)):
            return False
        for key, (_, seen) in zip(keys, self.groups, strict=True):
            seen.add(key)
        return True

    def _after_targets(self, moment: int, chosen: dict[str, Any]) -> int:
        sheet = self.sheet
        for name in self.pickers:
            if chosen[name] is not None and (name == sheet.anchor or sheet.must_have(name)):
                moment = max(moment, sheet.targets[name].created[chosen[name]] + MINUTE)
        return min(moment, sheet.setting.clock.latest)

    def _append(self, moment: int, chosen: dict[str, Any], known: Known) -> None:
        sheet = self.sheet
        sheet.created.append(moment)
        for name, cells in (*sheet.links.items(), *sheet.choices.items()):
            cells.append(chosen[name])
        for table, owners in sheet.owners.items():
            owners.append(known.get(table))


def _link_list(sheet: Sheet, name: str) -> None:
    target, must = sheet.targets[name], sheet.must_have(name)
    picker = _Picker(sheet, name, [*sheet.owners, *([] if target is sheet else [sheet.name])])
    sizes = (2, 3, 4, 5) if target.family.cast and sheet.role != "record" else (1, 1, 2, 2, 3)
    lists = []
    for row in range(len(sheet)):
        candidates = picker.candidates({**_known(sheet, row), sheet.name: row})
        reach = bisect_left(candidates, row) if target is sheet else len(candidates)
        edge = row in (len(sheet.fixed), len(sheet) - 1)
        wanted = row >= len(sheet.fixed) and (edge or picker.rng.random() < (0.3 if target is sheet else 0.8))
        found = [picker.draw(candidates, reach) for _ in range(picker.rng.choice(sizes) * (must or wanted))]
        if edge and reach and wanted:
            found[0] = candidates[reach - 1 if row > len(sheet.fixed) else 0]
        lists.append(sorted({one for one in found if one is not None}))
    sheet.list_links[name] = lists
