"""The job of a world. Its steps are `plan`; `service-NAME` for each new service; and `wiring`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from worldfleet.authors.model.protocol import Brief, Job, Published, Verdict
from worldfleet.authors.model.replies import validated
from worldfleet.build.files import replace_service
from worldfleet.build.manifest import check_replaceable, write_manifest
from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.authoring import briefs
from worldfleet.planet.authoring.drafting import build_sketch
from worldfleet.planet.authoring.plans import Plan, plan_faults
from worldfleet.planet.authoring.reuse import menu, reusable, toolbox_from, toolbox_of
from worldfleet.planet.authoring.sketches import Sketch
from worldfleet.planet.authoring.tidying import tidying
from worldfleet.planet.authoring.trial import Trial
from worldfleet.planet.authoring.wiring import Rewiring, Wiring
from worldfleet.planet.builtins import inherit
from worldfleet.planet.checks import Check, check_authored, check_world
from worldfleet.planet.founding import check_free
from worldfleet.planet.offers import Offer, install
from worldfleet.planet.scenario import Scenario
from worldfleet.runtime.world import World

PLAN, WIRING, _SERVICE = "plan", "wiring", "service-"


class _State(Model):
    name: str
    scenario: str
    context: int
    seed: int = 0
    force: bool = False
    pending: list[str] = [PLAN]
    abandoned: str | None = None
    """The step that was given up, which ended the job."""
    plan: Plan | None = None
    reused: list[Offer] = []
    sketches: dict[str, Sketch] = {}
    lacks: dict[str, str] = {}
    """Why each service that the wiring reopened was."""
    wiring: Wiring = Wiring()


@dataclass(frozen=True)
class Standing:
    world: World
    findings: list[str]
    """Of the parts that do not work."""
    checks: list[Check]

    @property
    def faults(self) -> list[str]:
        """A check that fails only for want of a faulty part would be noise beside that part's finding."""
        failed = [check for check in self.checks if not self.findings or check.name == "spans"]
        return [*self.findings, *(fault for check in failed for fault in check.faults)]


class WorldJob(Job):
    kind = "world"

    def __init__(self, workspace: Workspace, state: _State) -> None:
        self._workspace, self._state = workspace, state

    @classmethod
    def of(
        cls,
        workspace: Workspace,
        name: str,
        scenario: Scenario,
        *,
        context: int,
        seed: int = 0,
        force: bool = False,
    ) -> Self:
        check_free(workspace, name, force=force)
        return cls(
            workspace, _State(name=name, scenario=scenario.text, context=context, seed=seed, force=force)
        )

    @classmethod
    def restore(cls, workspace: Workspace, state: dict[str, Any]) -> Self:
        return cls(workspace, validated(_State, state, "the draft is damaged, so start it again: state"))

    def dump(self) -> dict[str, Any]:
        return self._state.model_dump(mode="json", exclude_defaults=True)

    @property
    def name(self) -> str:
        return self._state.name

    def steps(self) -> list[str]:
        pending = self._state.pending
        return [step for step in pending if step != WIRING] or list(pending)

    def brief(self, step: str) -> Brief:
        state, workspace = self._state, self._workspace
        if not state.plan:
            offers = menu(self._offers, state.scenario)
            return briefs.plan_brief(state.scenario, offers, workspace.services(), state.context)
        if step == WIRING:
            trial = self._trial(state.plan)
            return briefs.wiring_brief(state.plan, trial.world(trial.start), state.wiring, state.context)
        service = step.removeprefix(_SERVICE)
        old, lack = state.sketches.get(service), state.lacks.get(service, "")
        return briefs.service_brief(service, state.scenario, state.plan, old, lack, state.context)

    def submit(self, step: str, answer: dict[str, Any]) -> Verdict:
        if not (plan := self._state.plan):
            return self._take_plan(validated(Plan, answer))
        if step == WIRING:
            return self._take_wiring(plan, validated(Rewiring, answer))
        return self._take_sketch(step, validated(Sketch, answer))

    def give_up(self, step: str) -> None:
        """Success is all or nothing, so no other step is worth an answer."""
        self._state.pending, self._state.abandoned = [], step

    def findings(self) -> list[str]:
        state = self._state
        ended = [f'the step "{state.abandoned}" got no accepted answer'] if state.abandoned else []
        if not state.plan:
            return ended or [f"{state.name}: has no plan yet"]
        if missing := [name for name in state.plan.new if name not in state.sketches]:
            return [*ended, *(f"{name}: has no design" for name in missing)]
        standing = self._standing(state.plan)
        return [*ended, *(standing.faults or _summary(standing))]

    def publish(self, workspace: Workspace) -> Published:
        state = self._state
        if state.pending:
            hint = f"a world is published only once it passes every check; answer {', '.join(self.steps())}"
            raise BadInput(f"{state.name} is not finished", hint)
        if not state.plan or state.abandoned or (standing := self._standing(state.plan)).faults:
            return Published(False, self.findings())
        check_replaceable(workspace, state.name, force=state.force)
        built = {name: build_sketch(name, state.sketches[name])[0] for name in state.plan.new}
        for name in built:
            if workspace.service_folder(name).exists():
                cause = f"servers/{name} was made after this draft began, so nothing was written"
                raise BadInput(cause, "start again")
        install(workspace, state.reused)
        for name, files in built.items():
            replace_service(workspace, name, {}, files)
        write_manifest(workspace, state.name, standing.world.program.manifest, force=state.force)
        return Published(True, list(_summary(standing)))

    @cached_property
    def _offers(self) -> list[Offer]:
        return reusable(self._workspace, self._state.scenario)

    def _take_plan(self, plan: Plan) -> Verdict:
        state = self._state
        if faults := list(plan_faults(plan, state.name, self._workspace, self._offers)):
            return Verdict(faults, ["Send the whole plan again."])
        at_hand = {offer.name: offer for offer in self._offers}
        chosen = [at_hand[service.name] for service in plan.services if service.reuse]
        brought = [at_hand[name] for offer in chosen for name in offer.companions]
        state.plan, state.reused = plan, list(dict.fromkeys([*chosen, *brought]))
        state.pending = [*(f"{_SERVICE}{name}" for name in plan.new), WIRING]
        return Verdict()

    def _take_sketch(self, step: str, sketch: Sketch) -> Verdict:
        name = step.removeprefix(_SERVICE)
        _, report = build_sketch(name, sketch)
        faults = [
            f"{tool.name}: {next((case.failure for case in tool.cases if case.failure), tool.reason)}"
            for tool in report.tools
            if not tool.kept or tool.passed < len(tool.cases)
        ]
        if faults:
            return Verdict([f"the gate fails {fault}" for fault in faults], ["Send the whole service again."])
        self._state.sketches[name] = sketch
        self._state.pending.remove(step)
        return Verdict(notes=[f"{name} has {len(report.tools)} tools, which pass all their tests."])

    def _take_wiring(self, plan: Plan, answer: Rewiring) -> Verdict:
        state = self._state
        for name in answer.redesign:
            if name not in plan.new:
                raise BadInput(f'redesign: "{name[:80]}" is not a new service', suggest(name, plan.new))
            if name in state.lacks:
                raise BadInput(f"redesign: {name} was reopened once already", "wire it as it is")
        state.lacks |= answer.redesign
        state.wiring = answer.over(state.wiring)
        if answer.redesign:
            state.pending = [*(f"{_SERVICE}{name}" for name in answer.redesign), WIRING]
            return Verdict(notes=["The wiring is kept, and is asked for again after that."])
        standing = self._standing(plan)
        if standing.faults:
            return Verdict(standing.faults, ["The rest was kept: send only what changes."])
        state.pending = []
        return Verdict(notes=list(_summary(standing)))

    def _trial(self, plan: Plan) -> Trial:
        state = self._state
        start = plan.manifest([offer.name for offer in state.reused], state.seed)
        given = (
            inherit(self._workspace, [offer.name for offer in state.reused]).manifest
            if state.reused
            else start
        )
        start.links, start.prepare, start.reactions = given.links, given.prepare, given.reactions
        start.prepare += [statement for name in plan.new for statement in tidying(name, state.sketches[name])]
        boxes = {offer.name: toolbox_of(self._workspace, offer) for offer in state.reused}
        boxes |= {name: toolbox_from(name, *build_sketch(name, state.sketches[name])) for name in plan.new}
        return Trial(state.name, start, {name: boxes[name] for name in start.services}, given.invariants)

    def _standing(self, plan: Plan) -> Standing:
        trial = self._trial(plan)
        world = trial.wire(self._state.wiring)
        given = trial.start.model_copy(update={"invariants": trial.inherited})
        return Standing(world, trial.findings, [*check_world(world), *check_authored(world, given, plan.new)])


def _summary(standing: Standing) -> Iterator[str]:
    world, manifest = standing.world, standing.world.program.manifest
    yield manifest.description
    counts = (f"{name} ({len(world.program.toolbox(name).functions)} tools)" for name in manifest.services)
    yield f"Services: {', '.join(counts)}"
    yield f"Links: {len(manifest.links)}. Reactions: {', '.join(one.name for one in manifest.reactions)}"
    yield f"Invariants: {', '.join(one.name for one in manifest.invariants)}"
    yield f"Passed all {len(standing.checks)} checks."
