"""The model author: has a model at an endpoint correct services that the rules have made."""

from dataclasses import replace

from worldfleet.build.authoring.desk import Desk
from worldfleet.build.authoring.endpoint import Asking, Run, Tell, drive
from worldfleet.build.authoring.service import ServiceJob
from worldfleet.build.outcome import Built, Outcome
from worldfleet.build.refresh import refresh
from worldfleet.formats.errors import BadInput
from worldfleet.formats.generated import Generated
from worldfleet.formats.workspace import Workspace


def improve(workspace: Workspace, outcome: Outcome, asking: Asking, tell: Tell) -> tuple[Outcome, Run]:
    """A service whose job does not finish stays as it is, and its draft waits for the next run."""
    desk = Desk(workspace, [ServiceJob])
    notes: dict[str, list[str]] = {}
    started = []
    for name in (service.name for service in outcome.services):
        if _is_authored(workspace, name):
            notes[name] = ["a model has corrected it already; with its source, --force starts afresh"]
            continue
        try:
            job = ServiceJob.improving(workspace, name, context=asking.context)
        except BadInput as error:
            notes[name] = [f"not given to the model: {error.line}"]
            continue
        if desk.start(job):
            tell(f"{name}: resuming")
        started.append(name)
    run = drive(desk, started, asking, tell)

    def finished(service: Built) -> Built:
        name = service.name
        if name not in started or name in run.stopped:
            more = notes.get(name, ["as the rules made it, since the model's work is unfinished"])
            return replace(service, notes=[*service.notes, *more])
        try:
            undone = desk.publish(name).undone
        except BadInput as error:
            run.stopped[name] = error
            return service
        [built] = refresh(workspace, [name])
        gain = f"model-authored; the rules alone kept {len(service.kept)}"
        if not _is_authored(workspace, name):
            gain = (
                "the model changed nothing; `worldfleet export-traces --all` gives its answers and findings"
            )
        return replace(built, preserved=service.preserved, notes=[*service.notes, gain, *undone])

    return replace(outcome, services=[finished(service) for service in outcome.services]), run


def _is_authored(workspace: Workspace, name: str) -> bool:
    path = workspace.service_folder(name) / "generated.json"
    return path.exists() and bool(Generated.read(path).authored)
