"""The tables while they are being worked out: one column for each thing that parameters mean."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from worldfleet.authors.rules.columns import column_for, distinct_name
from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by, others, points_at_sibling
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, synonyms_of
from worldfleet.authors.rules.words import Words, ends, plural, split
from worldfleet.formats.tables import EXTRA, Column


class Unfit(Exception):
    """A tool turns out not to fit the tables. The message is the reason."""


@dataclass(eq=False)
class Sheet:
    """One table."""

    entity: Entity
    name: str
    columns: dict[str, Column] = field(default_factory=lambda: {"id": Column()})
    meaning: dict[str, str] = field(default_factory=lambda: {"id": "id"})
    """Each column, by a key that all of its parameters share."""
    squashed: dict[str, str] = field(default_factory=lambda: {"id": "id"})
    """The same, by those keys without their underscores."""
    taken: set[str] = field(default_factory=lambda: {"id", EXTRA})
    """The names, in lower case, that a new column cannot have."""
    always: set[str] | None = None
    """The columns that the plainest way of making a row always gives; None if no tool makes rows."""
    everywhere: set[str] = field(default_factory=set)
    """Those of them that its variants give too."""
    filled: set[str] = field(default_factory=set)
    """The columns that a result, or any one of the plainest ways of making a row, requires."""
    plainness: int = 0
    """The length of the name of the tool that `always` comes from."""
    written: set[str] = field(default_factory=set)
    namers: list[Param] = field(default_factory=list)
    """The parameters, of any tool, that name a row."""
    unique: list[list[str]] = field(default_factory=list)
    lookup: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    chosen_ids: bool = False
    """Callers choose the ids, so two parents may each have a row of the same id."""
    copied_unnamed: bool = False
    """A copy may keep the name of its original, so names cannot be unique."""
    single: bool = False
    """Some tool means its one row without naming it."""

    @property
    def made(self) -> bool:
        """Some tool makes rows."""
        return self.always is not None

    def mean(self, key: str, name: str) -> None:
        self.meaning[key] = self.squashed[key.replace("_", "")] = name
        self.taken.add(name.lower())

    def is_flag(self, name: str) -> bool:
        return self.columns[name].type == "boolean"

    def first(self, keys: Iterable[str]) -> str | None:
        return next((self.meaning[key] for key in keys if key in self.meaning), None)

    @property
    def title(self) -> str | None:
        names = [self.meaning[key] for key in PARAMETERS.titles if key in self.meaning]
        texts = [n for n in names if self.columns[n].type == "text" and not self.columns[n].refers]
        return next((name for name in texts if name in (self.always or ())), texts[0] if texts else None)

    def references(self, other: "Sheet") -> list[str]:
        return [name for name, column in self.columns.items() if column.refers == other.name]


class Sketch:
    def __init__(self, entities: Entities, readings: list[Reading]) -> None:
        self.entities, self.readings = entities, readings
        self.sheets: dict[Words, Sheet] = {}
        self.absorbed: dict[Words, tuple[Sheet, str]] = {}
        """Nouns that turned out to be a list column of another table."""
        styles = Counter("_" in p.name for r in readings for p in r.params if len(split(p.name)) > 1)
        self.everywhere = _connection_settings(readings)
        self._camel = styles[False] > styles[True]

    def __getitem__(self, name: Words) -> Sheet:
        if name not in self.sheets:
            words = (*name[:-1], plural(name[-1]))
            table = distinct_name("_".join(words), {sheet.name for sheet in self.sheets.values()})
            self.sheets[name] = Sheet(self.entities[name], table)
        return self.sheets[name]

    def table(self, name: str) -> Sheet:
        return next(sheet for sheet in self.sheets.values() if sheet.name == name)

    def referent(self, column: Column) -> Sheet:
        """The table that a reference leads to."""
        return self.table(column.refers or "")

    def spell(self, words: Words) -> str:
        """`words` as a name, in the spec's own style."""
        return words[0] + "".join(word.title() for word in words[1:]) if self._camel else "_".join(words)

    def ensure(self, sheet: Sheet, key: str, name: str = "", **column: Any) -> str:
        """The column that `key` means, added if it is new."""
        if key not in sheet.meaning:
            name = distinct_name(name or self.spell(tuple(key.split("_"))), sheet.taken)
            sheet.columns[name] = Column(**column)
            sheet.mean(key, name)
        return sheet.meaning[key]

    def set_apart(self, sheet: Sheet, param: Param) -> None:
        """Give parameters of exactly this name a column of their own, in every tool from now on."""
        self.ensure(sheet, _own_key(param), param.name, **column_for(param, param.many))

    def is_apart(self, sheet: Sheet, param: Param) -> bool:
        return _own_key(param) in sheet.meaning

    def stamp(self, sheet: Sheet, kind: Literal["created", "updated"]) -> str:
        """The column for when a row was made or changed, which keeps itself unless a tool writes it."""
        name = sheet.first(getattr(PARAMETERS, kind)) or self.ensure(sheet, f"{kind}_at")
        column = sheet.columns[name]
        if name not in sheet.written and column.type in ("text", "integer", "number"):
            column.stamp, column.values, column.shape = kind, [], None
        return name

    def take_anything(self, sheet: Sheet) -> None:
        sheet.columns.setdefault(EXTRA, Column(type="json"))

    def target(self, param: Param, reading: Reading) -> Sheet | None:
        """The table of the record that `param` names, if the service really keeps such records."""
        entity = named_by(param, reading, self.entities)
        if not entity or entity.name in self.absorbed:
            return None
        keyed = any(r.op in ("get", "update") and r.keys for r in entity.readings)
        known = keyed or entity.has_op("create", "list", "upsert")
        named_at_creation = reading.op == "create" and not param.is_id
        if named_at_creation and is_made_within(entity, reading.entity, self.entities):
            return None
        return self[entity.name] if known or (entity is self.entities.people and param.is_id) else None

    def key_of(self, sheet: Sheet, param: Param, reading: Reading) -> str:
        """What `param` means on `sheet`, the same for `team`, `teamId` and `new_team_id`."""
        if (own := _own_key(param)) in sheet.meaning:
            return own
        target = self.target(param, reading)
        words = param.stem if target or (param.is_id and param.stem) else param.words
        if len(words) > 1 and words[0] in (*PARAMETERS.changes, "is", "updated"):
            moves = reading.op in ("update", "copy") and (target or param.suffix or reading.verb == "move")
            words = words[1:] if moves or words[0] not in ("target", "destination") else words
        if len(words) > 2 and words[-2:] in (("to", "add"), ("to", "remove")):
            words = words[:-2]
        fields = param.item.get("properties", ())
        if len(fields) > 3 and "id" not in fields and words in self.entities.named:
            # It describes a record in place, and so cannot share a column with that record's id.
            return "_".join((*words, "inline"))
        if param.words[:1] == ("is",) and self.entities.find(words):
            return param.key
        if target and param.key in PARAMETERS["implied"]:
            words = ()
        if target is sheet:
            plain = not words or words in sheet.entity.names
            return "parent" if plain or points_at_sibling(param) else "_".join(words)
        if target and _only_says(target.entity, words):
            return "_".join(target.entity.name)
        for name in sorted(sheet.entity.names | {sheet.entity.name[-1:], reading.noun[-1:]} - {()}):
            if len(words) > len(name) and words[: len(name)] == name and "_".join(words) not in sheet.meaning:
                return "_".join(words[len(name) :])
        return "_".join(words) or "value"

    def existing(self, sheet: Sheet, param: Param, reading: Reading) -> str | None:
        """The column that `param` means, if there is one yet."""
        key = self.key_of(sheet, param, reading)
        if name := sheet.meaning.get(key) or sheet.squashed.get(key.replace("_", "")):
            return name
        if param.type == "boolean":
            return None
        other_words = synonyms_of(key) if reading.op == "update" else ()
        if other_words and (alike := sheet.first(word for word in sheet.meaning if word in other_words)):
            return alike if param.words[0] in PARAMETERS.directions else None
        named = self.entities.find(param.stem) if param.scalar else None
        if named and param.stem in named.names and (name := sheet.meaning.get("_".join(named.name))):
            return name
        for group in (PARAMETERS.statuses, PARAMETERS.created, PARAMETERS.updated):
            if key in group and reading.reads and (name := sheet.first(group)):
                return name
        if param.suffix in ("name", "slug", "key") and param.stem and "_".join(param.stem) in sheet.meaning:
            return sheet.meaning["_".join(param.stem)]
        return None

    def column(self, sheet: Sheet, param: Param, reading: Reading, *, stored: bool) -> str:
        """The column for `param`, added or widened to fit it. With `stored`, the tool writes it."""
        target = self.target(param, reading)
        key, many = self.key_of(sheet, param, reading), param.many and stored
        name = self.existing(sheet, param, reading)
        if not name:
            name = self.ensure(sheet, key, self._name(key, param, target, many), **column_for(param, many))
        column = sheet.columns[name]
        if many and column.type != "list" and name not in sheet.written:
            column.type = "list"
        may_refer = stored or name not in sheet.written or (param.is_id and key not in NOUNS.loose)
        if target and may_refer and not column.refers and name != "id":
            column.refers, column.values, column.shape, column.default = target.name, [], None, None
        if column.refers:
            self.referent(column).namers.append(param)
        elif stored or name not in sheet.written:
            offered = [v for v in param.offered if stored or str(v).lower() not in PARAMETERS.wildcards]
            column.values = list(dict.fromkeys([*column.values, *offered]))
        if stored:
            sheet.written.add(name)
        return name

    def _name(self, key: str, param: Param, target: Sheet | None, many: bool) -> str:
        """A new column's name: the parameter's own, unless that says what to do with it."""
        words = tuple(key.split("_"))
        if target:
            own = param.stem and param.stem[0] not in PARAMETERS.changes
            if param.is_id and own and many == param.many:
                return param.name
            return self.spell((*(param.stem if own else words), "ids" if many else "id"))
        prefixed = param.words[0] in (*PARAMETERS.changes, "updated") and param.key != key
        same_number = many == param.many and not param.path.endswith("[]")
        only_suffix = param.stem and words == (param.suffix,)
        if same_number and not prefixed and not only_suffix:
            return param.name
        return self.spell((*words[:-1], plural(words[-1])) if many else words)


def _own_key(param: Param) -> str:
    return f"={param.name}"


def _only_says(entity: Entity, words: Words) -> bool:
    """The words are a name for `entity`, and say nothing of the part that it plays."""
    return not words or words in (*entity.names, ("parent", *entity.name)) or ends(entity.name, words)


def is_made_within(entity: Entity, holder: Words, entities: Entities) -> bool:
    """Whether every tool that makes one needs a holder. A new holder then has none yet to refer to."""
    makers = [reading for reading in entity.readings if reading.op == "create"]
    return bool(makers) and all(any(other.name == holder for _, other in others(r, entities)) for r in makers)


def _connection_settings(readings: list[Reading]) -> set[str]:
    """Addresses and the like, which most tools take whatever they do."""
    keys = Counter(key for reading in readings for key in {param.key for param in reading.params})
    common = [key for key, count in keys.items() if count > 3 and count * 2 > len(readings)]
    params = [param for reading in readings for param in reading.params]
    secrets = {p.key for p in params if re.search(r"\bauth(entication|orization)?\b", p.about[:60])}
    return {key for key in common if key in secrets or key.rpartition("_")[2] in PARAMETERS.connections}
