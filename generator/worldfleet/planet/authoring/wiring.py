"""The last step's answer: links, statements, reactions and invariants."""

from typing import Any

from pydantic import JsonValue

from worldfleet.formats.documents import Model
from worldfleet.formats.manifest import Invariant, Link, Reaction
from worldfleet.formats.spec import Schema

Raw = dict[str, JsonValue]


class Wiring(Model):
    """As the author wrote it, so that one faulty part does not lose the rest."""

    links: list[JsonValue] = []
    prepare: list[str] = []
    reactions: list[Raw] = []
    invariants: list[Raw] = []


class Rewiring(Wiring):
    remove: list[str] = []
    redesign: dict[str, str] = {}

    def over(self, old: Wiring) -> Wiring:
        given = self.model_fields_set
        return Wiring(
            links=self.links if "links" in given else old.links,
            prepare=self.prepare if "prepare" in given else old.prepare,
            reactions=self._merged(old.reactions, self.reactions),
            invariants=self._merged(old.invariants, self.invariants),
        )

    def _merged(self, old: list[Raw], new: list[Raw]) -> list[Raw]:
        """A part with no name could never be replaced, so it lasts for one attempt."""
        gone = [None, *self.remove, *(part.get("name") for part in new)]
        return [*(part for part in old if part.get("name") not in gone), *new]


class _Form(Model):
    links: list[Link] = []
    prepare: list[str] = []
    invariants: list[Invariant] = []
    reactions: list[Reaction] = []
    remove: list[str] = []
    redesign: dict[str, str] = {}


def wiring_schema(*, is_first: bool) -> Schema:
    required: dict[str, Any] = {"required": ["links", "invariants", "reactions"]} if is_first else {}
    return _Form.model_json_schema() | required
