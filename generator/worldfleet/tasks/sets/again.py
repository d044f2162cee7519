"""Proving a finished task again: on today's world, or with another instruction."""

from collections.abc import Sequence

from worldfleet.formats.errors import WorldfleetError, suggest
from worldfleet.formats.task import Step, Task, View
from worldfleet.tasks.episode import set_up
from worldfleet.tasks.proof.admit import Proposal, Prover, run_program
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.view import real_steps

BAD_VIEW = "the view does not fit the world"


def prove_again(prover: Prover, task: Task) -> Task:
    """The task with the present digest, if its own checks and answer still hold. Raises `Rejected`."""
    ways = [real_steps(task, way) for way in (task.solution, *task.other_solutions)]
    check_view(prover, task.view, [step for way in ways for step in way])
    asked = _program_steps(prover, task, task.program) if task.program else _shared_steps(ways)
    proposal = Proposal(
        task.kind,
        task.instruction,
        steps=ways[0][:asked],
        follow_ups=[way[asked:] for way in ways],
        answer=task.answer,
        program=task.program,
        setup=task.setup,
        checks=task.checks,
        id=task.id,
    )
    return prover.admit(proposal, lambda _: task.view)


def check_view(prover: Prover, view: View, steps: Sequence[Step]) -> None:
    """An entry that names no tool would be ignored, and make the task easier than it says."""
    served = {service: box.functions for service, box in prover.world.program.toolboxes.items()}
    groups = [*(view.tools or {}).items(), *view.names.items()]
    for service, names in [*groups, *((fault.service, [fault.tool]) for fault in view.faults)]:
        if service not in served:
            raise Rejected(BAD_VIEW, f'there is no service "{service}"; {suggest(service, served)}')
        for name in (name for name in names if name not in served[service]):
            raise Rejected(BAD_VIEW, f'{service} has no tool "{name}"; {suggest(name, served[service])}')
    for step in steps:
        if view.tools is not None and step.tool not in view.tools.get(step.service, ()):
            raise Rejected(BAD_VIEW, f"it hides {step.service} {step.tool}, which a solution calls; show it")
    for service, masks in view.names.items():
        shown = [masks.get(name, name) for name in served[service]]
        for name in (name for name in masks.values() if shown.count(name) > 1):
            raise Rejected(BAD_VIEW, f'two tools of {service} are shown as "{name}"; rename one')


def _shared_steps(ways: Sequence[Sequence[Step]]) -> int:
    alike = [all(step == steps[0] for step in steps) for steps in zip(*ways, strict=False)]
    return [*alike, False].index(False)


def _program_steps(prover: Prover, task: Task, program: str) -> int:
    try:
        return len(run_program(program, set_up(prover.world, task.setup, "the task"))[0])
    except WorldfleetError as error:
        raise Rejected("it cannot be run", error.line) from None
