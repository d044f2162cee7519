"""Keeps a proposal only if real calls break it and mend it, without spoiling the invariants already kept."""

from collections.abc import Iterable, Sequence
from itertools import islice

from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.manifest import Demonstration, Invariant, Manifest, Policy
from worldfleet.planet.proposals import Proposal, Unfit
from worldfleet.runtime.demonstrations import Unshown, demonstrate
from worldfleet.runtime.program import assemble
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.world import World

_ATTEMPTS = 6


def prove(world: World, bare: Invariant, proposal: Proposal, kept: Sequence[Invariant]) -> Invariant:
    """`bare` with a demonstration on `world`'s seed. Raises `Unfit`."""

    def having(demonstration: Demonstration) -> Invariant:
        return bare.model_copy(update={"demonstration": demonstration})

    def first(attempts: Iterable[Demonstration], failure: str) -> Demonstration:
        faults = []
        for attempt in islice(attempts, _ATTEMPTS):
            if (fault := fault_of(world, [having(attempt)])) is None:
                return attempt
            faults.append(fault)
        raise Unfit(f"{failure}: {faults[0]}" if faults else failure)

    broken = first((Demonstration(breach=steps) for steps in proposal.breaches), "no tool breaks it")
    mends, failures = [], []
    for remedy in proposal.mends:
        try:
            attempts = (Demonstration(breach=broken.breach, mend=steps) for steps in remedy)
            mends.append(first(attempts, "no tool mends it").mend)
        except Unfit as failure:
            failures.append(failure)
    if not mends:
        raise failures[0]
    invariant = having(Demonstration(breach=broken.breach, mend=mends[0], other_mends=mends[1:]))
    if kept and (fault := fault_of(world, [*kept, invariant])):
        raise Unfit(f"it gets in the way of another: {fault}")
    return invariant


def linked_world(unlinked: World, manifest: Manifest) -> World:
    """The world on which to try invariants. Raises `BadInput` if its seed cannot be as `manifest` says."""
    # Any policy gives it a handbook, as an invariant would, so that every trial can share its base.
    manifest = manifest.model_copy(update={"invariants": [], "policies": [Policy(name="any", policy="Any.")]})
    recipe = Recipe(Place.of(unlinked.name), manifest, unlinked.program.recipe.drafts, None)
    recipe.base(recipe.now)
    return variant(unlinked, manifest, recipe)


def cause(error: WorldfleetError) -> str:
    """Its message without the place, which is in a file that is not yet written."""
    return error.message.partition(": ")[2] or error.message


def fault_of(world: World, invariants: list[Invariant]) -> str | None:
    """Why `world` cannot have just these invariants, each with its demonstration."""
    manifest = world.program.manifest.model_copy(update={"invariants": invariants})
    try:
        trial = variant(world, manifest, world.program.recipe)
        for invariant in invariants:
            with trial.episode() as episode:
                demonstrate(trial.program, episode, invariant.name)
    except (BadInput, Unshown) as error:
        return cause(error)
    return None


def variant(world: World, manifest: Manifest, recipe: Recipe) -> World:
    """`world` under another manifest, with no file read again. `recipe` must be that manifest's."""
    toolboxes = {name: box for name, box in world.program.toolboxes.items() if name in manifest.services}
    return World(world.name, assemble(Place.of(world.name), manifest, recipe, toolboxes, {}))
