"""Adding rounds of complexification to a world, once the result has been verified."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from worldfleet.build.manifest import set_rounds
from worldfleet.build.refresh import refresh
from worldfleet.formats.errors import BadInput
from worldfleet.formats.generated import Generated
from worldfleet.formats.manifest import MAX_ROUNDS, Manifest
from worldfleet.formats.names import check_name
from worldfleet.formats.workspace import Workspace
from worldfleet.gate.runner import Runner
from worldfleet.gate.suites import read_suites
from worldfleet.runtime.program import Ungated, home_of
from worldfleet.runtime.recipe import refuse_rounds
from worldfleet.runtime.seeding.growth.figures import Figures
from worldfleet.runtime.world import World


@dataclass
class Complexified:
    world: str
    rounds: int
    """In all, with those that it had."""
    figures: list[Figures]
    """Of the seed, and after each round."""
    findings: list[str] = field(default_factory=list)
    """Why nothing was written."""
    notes: list[str] = field(default_factory=list)
    demonstrated: int = 0
    cases: int = 0
    """How many of the tools' cases pass on the new rows."""
    manifest: Path | None = None
    """The file that was written, if one was."""


def complexify(
    workspace: Workspace, world: str, *, rounds: int = 1, name: str | None = None, write: bool = True
) -> Complexified:
    """Give `world` so many more rounds. With a `name`, it stays as it is, and that world extends it."""
    before = _load(workspace, world)
    total = before.program.manifest.rounds + rounds
    if rounds < 1 or total > MAX_ROUNDS:
        raise BadInput(
            f"{world} cannot have {rounds} more rounds", f"a world has from 1 to {MAX_ROUNDS} in all"
        )
    if refusal := refuse_rounds(before.program.recipe.drafts):
        raise refusal
    name = check_name(name or world, "world")
    manifest = _manifest(workspace, world, name).model_copy(update={"rounds": total})
    after = World.of_manifest(workspace, name, manifest)
    verification = after.verify()
    figures = after.program.recipe.figures
    result = Complexified(name, total, figures, demonstrated=verification.demonstrated)
    result.notes += [*_among_supplied(workspace, after), *verification.notes]
    if verification.findings:
        known = {(one.kind, one.invariant or one.message) for one in before.verify().findings}
        for one in verification.findings:
            is_old = (one.kind, one.invariant or one.message) in known
            (result.notes if is_old else result.findings).append(one.message + " (as before)" * is_old)
    if figures[-1].rows == figures[max(-len(figures), -1 - rounds)].rows:
        result.findings.append(f"no round found a row of {world} that it could copy")
    result.findings += _gate(before, after, result)
    if write and not result.findings:
        result.manifest = set_rounds(workspace, name, manifest)
    return result


def _load(workspace: Workspace, name: str) -> World:
    try:
        return World.load(workspace, name)
    except Ungated as ungated:
        refresh(ungated.workspace, ungated.services)
    return World.load(workspace, name)


def _manifest(workspace: Workspace, world: str, name: str) -> Manifest:
    """What is to be written under `name`, but for its rounds."""
    if name != world:
        if name in workspace.manifests() or name in workspace.services():
            raise BadInput(
                f'there is a "{name}" already', f"choose another name, or complexify {name} itself"
            )
        return Manifest(extends=world)
    home = home_of(workspace, world)
    if home.root.resolve() != Workspace.builtin().root.resolve():
        path = workspace.manifest_path(world)
        return Manifest.read(path) if path.is_file() else Manifest(services=[world])
    if home is workspace:
        raise BadInput(f"{world} is a built-in, and this is its own folder", "give the new world a --name")
    return Manifest(extends=world)


def _among_supplied(workspace: Workspace, world: World) -> Iterator[str]:
    """Says which of the tables that `--data` filled no longer hold the user's rows alone."""
    recipe = world.program.recipe
    seed, grown = recipe.figures[0].tables, recipe.figures[-1].tables
    for service, tables in recipe.schemas.items():
        path = workspace.service_folder(service) / "generated.json"
        supplied = Generated.read(path).supplied if path.is_file() else []
        added = {own: grown.get(one.name, 0) - seed.get(one.name, 0) for own, one in tables.items()}
        if counts := [f"{added[own]:,} in {own}" for own in supplied if added.get(own)]:
            yield (
                f"rounds put invented rows among your own in {service}: {', '.join(counts)}."
                " Your files are unchanged; remove `rounds` from the manifest to serve yours alone"
            )


def _gate(before: World, after: World, result: Complexified) -> Iterator[str]:
    """Runs the served tools' cases on the new rows. One that failed on the old rows too is not counted."""
    served = {(tool.service, tool.name) for tool in after.tools()}
    for draft in after.program.recipe.drafts:
        report = after.program.toolboxes[draft.name].report if draft.name in after.services else None
        old, new = Runner(draft, before), Runner(draft, after)
        for tool, suite in read_suites(draft).items():
            if not report or not tool or (draft.name, tool) not in served:
                continue
            outcomes = [(case, new.run(tool, case).failure) for case in suite.cases]
            failed = [(case, why) for case, why in outcomes if why and not old.run(tool, case).failure]
            passed = sum(not why for _, why in outcomes)
            result.cases += passed
            lines = [f'{draft.name}.{tool} now fails "{case.name}": {why}' for case, why in failed]
            if failed and passed / (passed + len(failed)) <= report.min_accuracy:
                yield from lines
            else:
                result.notes += lines
