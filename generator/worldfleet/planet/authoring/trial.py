"""Trying an author's wiring on a world's services. Each part is tried alone, to find all faults at once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from worldfleet.authors.model.replies import validated
from worldfleet.formats.errors import BadInput, ToolFault
from worldfleet.formats.manifest import Invariant, Link, Manifest, Reaction
from worldfleet.planet.authoring.quoting import Quoting
from worldfleet.planet.authoring.wiring import Wiring
from worldfleet.planet.prose import FROM_NOW_ON
from worldfleet.runtime.demonstrations import Unshown, demonstrate
from worldfleet.runtime.program import assemble
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.tools import Toolbox
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.world import World

Part = TypeVar("Part", Link, str, Reaction, Invariant)
Form = TypeVar("Form", Link, Reaction, Invariant)


@dataclass
class Trial:
    name: str
    start: Manifest
    """The company and its services, with what they inherit but for invariants."""
    toolboxes: Mapping[str, Toolbox]
    inherited: list[Invariant]
    findings: list[str] = field(default_factory=list)
    _recipe: Recipe | None = None

    def wire(self, wiring: Wiring) -> World:
        """The world with every part that works. `findings` then tells of the rest."""
        manifest = self.start
        links = self._parsed(Link, wiring.links, "links")
        manifest = self._grown(manifest, "links", links, self._shaped)
        manifest = self._seeded(self._grown(manifest, "prepare", wiring.prepare, self._shaped))
        reactions = self._parsed(Reaction, wiring.reactions, "reactions")
        manifest = self._grown(manifest, "reactions", reactions, self.world)
        invariants = [*map(_candid, self._parsed(Invariant, wiring.invariants, "invariants"))]
        sound = [
            one
            for one in invariants
            if self._passes(partial(self._shown, _having(manifest, "invariants", [one])))
        ]
        manifest = self._grown(manifest, "invariants", sound, self._shown)
        # A built-in invariant gives way to the author's, who was never shown it.
        found = len(self.findings)
        manifest = self._grown(manifest, "invariants", self.inherited, self._shown)
        del self.findings[found:]
        return self.world(manifest)

    def world(self, manifest: Manifest) -> World:
        recipe = self._shaped(manifest)
        self._recipe = self._recipe if self._recipe and self._recipe.is_like(recipe) else recipe
        return World(self.name, assemble(self._place(manifest), manifest, self._recipe, self.toolboxes, {}))

    def _shaped(self, manifest: Manifest) -> Recipe:
        return Recipe(self._place(manifest), manifest, [box.draft for box in self.toolboxes.values()], None)

    def _seeded(self, manifest: Manifest) -> Manifest:
        """Some links and statements fail only when they run: then the seed does without."""
        for parts in ("prepare",), ("prepare", "links"):
            if self._passes(partial(self.world, manifest)):
                break
            manifest = manifest.model_copy(update={part: getattr(self.start, part) for part in parts})
        return manifest

    def _shown(self, manifest: Manifest) -> None:
        world = self.world(manifest)
        for invariant in world.invariants:
            if not invariant.demonstration:
                raise BadInput(
                    f'invariant "{invariant.name}" has no `demonstration`', "add `breach` and `mend`"
                )
            with world.episode() as episode:
                demonstrate(world.program, episode, invariant.name)

    def _grown(
        self, manifest: Manifest, key: str, parts: Sequence[Part], test: Callable[[Manifest], object]
    ) -> Manifest:
        """With all the parts, or else with each that passes beside those before it."""
        whole, found = _having(manifest, key, parts), len(self.findings)
        if not parts or self._passes(partial(test, whole)):
            return whole
        del self.findings[found:]
        for part in parts:
            if self._passes(partial(test, more := _having(manifest, key, [part]))):
                manifest = more
        return manifest

    def _passes(self, test: Callable[[], object]) -> bool:
        try:
            test()
        except (BadInput, Unshown, ToolFault) as error:
            line = error.line.replace("with `links` or `prepare`", "with `prepare`, or set `from_now_on`")
            self.findings += [] if line in self.findings else [line]
            return False
        return True

    def _parsed(self, form: type[Form], parts: Sequence[Any], key: str) -> list[Form]:
        def each() -> Iterator[Form]:
            for at, part in enumerate(parts):
                label = part.get("name", at) if isinstance(part, dict) else at
                try:
                    yield validated(form, part, f"{key}.{str(label)[:64]}")
                except BadInput as error:
                    self.findings.append(error.line)

        return list(each())

    def _place(self, manifest: Manifest) -> Place:
        data = manifest.model_dump(mode="json", exclude_defaults=True)
        # Names must be distinct, which only validation checks.
        validated(Manifest, data)
        return replace(Quoting.of(self.name), data=data)


def _having(manifest: Manifest, key: str, parts: Sequence[Part]) -> Manifest:
    return manifest.model_copy(update={key: [*getattr(manifest, key), *parts]})


def _candid(invariant: Invariant) -> Invariant:
    """An agent must be told that old records are excused."""
    if not invariant.from_now_on or "from now on" in invariant.policy.lower():
        return invariant
    return invariant.model_copy(update={"policy": f"{invariant.policy.strip()} {FROM_NOW_ON}"})
