"""Emits a service from its spec and blueprint, around whatever the user has edited."""

from worldfleet.authors.emit import emit
from worldfleet.authors.emit.fit import check_fit
from worldfleet.authors.inference import infer
from worldfleet.authors.recorded import learn, learn_beneath, recorded_cases
from worldfleet.authors.shapes import shape_missing
from worldfleet.build.data.supply import supply
from worldfleet.build.edited import EditedBlueprint
from worldfleet.build.files import Files
from worldfleet.build.job import Order, Revision, digest
from worldfleet.build.naming import same_source
from worldfleet.build.reconcile import reconcile
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.errors import BadInput
from worldfleet.formats.generated import Generated
from worldfleet.formats.recording import Recording
from worldfleet.formats.service import Service
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Draft

MAX_TOOLS = 3000
_BENEATH = (
    "your plans stand, and the recording adds only the ids, defaults and wording that blueprint.yaml leaves"
    " unsaid; to learn plans too, move that file away and generate again"
)


def revise(order: Order, files: Files, record: Generated | None) -> Revision:
    spec_path, blueprint_path = order.path("spec.json"), order.path("blueprint.yaml")
    if order.spec and spec_path in files and not order.force:
        _check_source(Spec.parse(files[spec_path], spec_path), order.spec)
    before = record.files if record else {}
    authored = record.authored if record else {}
    if blueprint_path not in files or (order.spec and order.force):
        # A model's tests and rows are of its own tables, which go with its blueprint.
        files, authored = {path: text for path, text in files.items() if path not in authored}, {}
    present = files.keys() - {order.path("generated.json"), order.path("report.json")}
    theirs = {path for path in present - order.absorbed if digest(files[path]) != before.get(path)}
    guarded = set() if order.force else theirs
    fresh: dict[str, str] = {}
    notes: list[str] = []

    if order.spec:
        fresh[spec_path] = order.spec.to_json()
    if order.spec and spec_path not in guarded:
        spec = order.spec
    elif spec_path in files:
        spec = Spec.parse(files[spec_path], spec_path).model_copy(update={"name": order.name})
    else:
        raise BadInput(f"{spec_path}: no such file", "restore it, or generate the service from its source")

    if len(spec.tools) > MAX_TOOLS:
        message = f"it has {len(spec.tools):,} tools, and a service can have {MAX_TOOLS:,}"
        raise BadInput(message, "choose some with --include or --exclude")

    recording, recording_path = None, order.path("recording.jsonl")
    if order.recording:
        guarded = guarded - {recording_path}
    if text := order.recording or files.get(recording_path):
        fresh[recording_path], recording = text, Recording.parse(text, recording_path)

    inferred = record.inferred if record else []
    if blueprint_path not in files or (order.spec and blueprint_path not in guarded):
        guess = spec.blueprint or infer(spec)
        guess = learn(spec, guess, recording) if recording else guess
        fresh[blueprint_path] = blueprint_text = guess.to_yaml()
        # Read back, so that emitting from the file later gives exactly what this run gives.
        blueprint = Blueprint.parse(blueprint_text, blueprint_path)
        inferred = list(blueprint.tools)
    else:
        blueprint_text = files[blueprint_path]
        own = blueprint_path in theirs and digest(blueprint_text) != authored.get(blueprint_path)
        parsed = (EditedBlueprint if own else Blueprint).parse(blueprint_text, blueprint_path)
        blueprint, notes = reconcile(parsed, spec, inferred)
        if blueprint_path in theirs:
            blueprint = _completed(spec, blueprint, recording)
        if order.recording and order.recording != files.get(recording_path):
            notes.append(_BENEATH)

    last = record or Service()
    seed = last.seed if order.seed is None else order.seed
    rows = last.rows if order.rows is None else order.rows
    data = supply(order, files, spec, blueprint, record.supplied if record else (), theirs)
    blueprint, placement = data.blueprint, data.placement
    fresh |= data.fresh | emit(spec, blueprint, seed=seed, rows=rows)
    if recording:
        fresh |= recorded_cases(Draft(order.name, fresh | {spec_path: spec.to_json()}), blueprint, recording)

    # Even --force spares what the rest was emitted from, and added files that are in nothing's way.
    spared = guarded | (({spec_path, blueprint_path} | (theirs - before.keys())) - fresh.keys())
    spared |= data.carried
    kept = {path: files[path] for path in present & spared if files[path] != fresh.get(path)}
    digests = {path: digest(text) for path, text in fresh.items() if path not in kept}
    digests |= {path: before[path] for path in kept if path in before}
    record = Generated(
        seed=seed,
        rows=rows,
        blueprint=digest(blueprint_text),
        inferred=inferred,
        files=dict(sorted(digests.items())),
        supplied=data.tables,
        authored={path: authored[path] for path in authored if path in files},
    )
    after = {**fresh, **kept, order.path("generated.json"): record.to_json()}
    notes += placement.notes
    edited = (path for path in theirs & kept.keys() if digest(files[path]) != authored.get(path))
    return Revision(after, sorted(edited), notes, placement.placed, placement.unplaced)


def _completed(spec: Spec, edited: Blueprint, recording: Recording | None) -> Blueprint:
    """With what the recording and the output schemas can tell of all that the user has left unsaid."""
    check_fit(spec, edited)
    if recording:
        edited = learn_beneath(spec, edited, spec.blueprint or infer(spec), recording)
    return shape_missing(spec, edited)


def _check_source(old: Spec, new: Spec) -> None:
    if not same_source(old, new):
        origin = f" ({old.source})" if old.source else ""
        raise BadInput(
            f"servers/{new.name} was made from another source{origin}",
            "choose another --name, or replace it with --force",
        )
