"""What a requirements document says."""

from dataclasses import dataclass, field
from typing import Literal

from worldfleet.formats.spec import Schema

Kind = Literal["create", "read", "update", "delete", "transition", "assign"]


@dataclass
class Field:
    name: str
    type: str = "text"
    """A column's type, or one of the formats `date`, `date-time`, `email` and `uri`."""
    required: bool | None = None
    unique: bool = False
    values: list[str] = field(default_factory=list)
    default: str | None = None
    refers: str | None = None
    """The noun of the entity that it names."""
    limits: Schema = field(default_factory=dict)
    """JSON Schema keywords, such as `minimum`."""


@dataclass
class Entity:
    noun: str
    """Singular, in lower case: "leave request"."""
    fields: dict[str, Field] = field(default_factory=dict)
    states: list[str] = field(default_factory=list)
    """A new record is in the first."""
    moves: list[tuple[str, str]] = field(default_factory=list)
    """The changes of state that the text allows, where it lists them."""
    owner: str | None = None
    """The field that names the record that this one belongs to."""

    def add(self, new: Field) -> Field:
        """Add a field, or what a second mention says of one."""
        known = self.fields.setdefault(new.name, new)
        known.type = new.type if known.type == "text" else known.type
        known.required = known.required or (known.required if new.required is None else new.required)
        known.unique |= new.unique
        known.values, known.default = known.values or new.values, known.default or new.default
        known.refers, known.limits = known.refers or new.refers, known.limits | new.limits
        return known

    def refer_to(self, noun: str, *, owned: bool = False) -> Field:
        known = next((one for one in self.fields.values() if one.refers == noun), None)
        known = known or self.add(Field(f"{noun.replace(' ', '_')}_id", refers=noun))
        if owned and noun != self.noun:
            known.required, self.owner = True, self.owner or known.name
        return known


@dataclass
class Operation:
    kind: Kind
    entity: str
    verb: str
    target: str = ""
    """The state that a transition ends in, or the field that is assigned."""
    requires: list[str] = field(default_factory=list)
    """The record must be in one of these states."""
    forbids: list[str] = field(default_factory=list)
    blocked_by: dict[str, list[str]] = field(default_factory=dict)
    """Entities whose records stand in its way, if they are in these states, or in any where none is given."""


@dataclass(frozen=True)
class Rule:
    text: str
    enforced: Literal["wholly", "partly", "not"]


@dataclass
class Requirements:
    title: str = ""
    theme: str = ""
    actors: list[str] = field(default_factory=list)
    entities: dict[str, Entity] = field(default_factory=dict)
    """By noun."""
    operations: list[Operation] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)
    """Sentences that ask for something, and gave nothing."""
    coverage: float = 0
    """The share of all sentences that gave something."""

    def operation(self, kind: Kind, entity: str, verb: str = "", target: str = "") -> Operation:
        """The operation that does this, added if it is new."""
        for known in self.operations:
            if (known.kind, known.entity, known.target) == (kind, entity, target):
                return known
        self.operations.append(Operation(kind, entity, verb or kind, target))
        return self.operations[-1]
