"""`worldfleet diagnose`."""

import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli import model_options
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.diagnosis import Diagnosis, Weakness
    from worldfleet.tasks.synthesis.run import Order

_ROWS, _EXAMPLES = 8, 5


def diagnose(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A folder that `worldfleet eval` wrote.")],
    model: Annotated[
        str | None,
        typer.Option(
            "--model", metavar="NAME", help="A model that reads some failures, and adds guidelines."
        ),
    ] = None,
    base_url: model_options.BaseUrlOption = None,
    api_key: model_options.ApiKeyOption = None,
    timeout: model_options.TimeoutOption = model_options.TIMEOUT,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Say why a run's attempts failed.

    It ranks kinds of failure, tools and worlds, and writes `diagnosis.json` into the run, which is what
    `--json` prints. `worldfleet tasks WORLD --target RUN` then makes tasks that exercise them.
    """
    from worldfleet.formats.diagnosis import DIAGNOSIS, Diagnosis
    from worldfleet.formats.run import Run
    from worldfleet.formats.writing import write_whole
    from worldfleet.llm.endpoint import Endpoint
    from worldfleet.llm.errors import EndpointUnusable, ModelError

    endpoint = Endpoint.resolve(model, base_url, api_key, timeout=timeout) if model else None
    run, out, status = Run.read(folder), folder / DIAGNOSIS, 0
    Diagnosis.check_replaceable(out)
    diagnosis = _diagnosed(folder, workspace)
    if endpoint:
        from worldfleet.arena.diagnosis.opinion import with_opinion

        try:
            diagnosis = with_opinion(diagnosis, run, endpoint)
        except ModelError as error:
            tell(f"error: the model added nothing: {error}")
            status = 2 if isinstance(error, EndpointUnusable) else 1
    write_whole(out, diagnosis.to_json())
    if as_json:
        show_json(diagnosis.to_data())
    else:
        show("\n".join(_lines(diagnosis, out, [workspace, run.source])))
    raise typer.Exit(status)


def aimed(order: "Order", target: Path, workspace: Path) -> "Order":
    """For `--target`. A run is diagnosed afresh, since it may have gone on."""
    from worldfleet.arena.diagnosis.lessons import aim_of
    from worldfleet.formats.diagnosis import Diagnosis

    diagnosis = _diagnosed(target, workspace) if target.is_dir() else Diagnosis.read(target)
    if not (aim := aim_of(diagnosis)):
        raise BadInput(
            f"--target {target}: has no failure to aim at", "evaluate harder tasks, or leave it out"
        )
    failed = frozenset(failure.task for failure in diagnosis.failures)
    # The run's tasks were likely made with this very seed, which would give them again.
    seed = Random(f"{order.seed} {sorted(failed)}").getrandbits(32)
    return replace(order, aim=aim, seed=seed, barred=failed)


def _diagnosed(folder: Path, workspace: Path) -> "Diagnosis":
    from worldfleet.arena.diagnosis import run
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.run import Run

    with progress_bar("diagnosing") as progress:
        return run.diagnose(Run.read(folder), workspace, progress)


def _lines(diagnosis: "Diagnosis", out: Path, homes: list[Path]) -> Iterator[str]:
    from worldfleet.arena.worlds import home_among

    yield f"{diagnosis.agent} failed {len(diagnosis.failures):,} of {counted(diagnosis.attempts, 'attempt')}."
    if diagnosis.errors:
        yield f"Left out: {counted(diagnosis.errors, 'error')}, which say nothing of the agent."
    if not diagnosis.failures:
        return
    yield ""
    yield from _table({"kind": diagnosis.kinds, "tool": diagnosis.tools, "world": diagnosis.worlds})
    yield "Examples"
    for example in (one for kind in diagnosis.kinds[:_EXAMPLES] for one in kind.examples[:1]):
        yield f"  {example.kind}: {example.what}"
        yield f"    asked: {' '.join(example.instruction.split())}"
        yield f"    {example.replay}"
    yield "\nGuidelines"
    yield from (f"  {one.text}{' (from the model)' * (one.by == 'model')}" for one in diagnosis.guidelines)
    command = ["worldfleet", "tasks", diagnosis.worlds[0].name, "--target", str(out.parent)]
    command += ["--out", "targeted.jsonl"]
    home = home_among(homes, diagnosis.worlds[0].name)
    command += [] if home.resolve() == Path.cwd() else ["--workspace", os.path.relpath(home)]
    yield f"\nAll of it is in {out}\nMake such tasks: {shlex.join(command)}"


def _table(groups: "dict[str, Sequence[Weakness]]") -> Iterator[str]:
    width = max(
        len(name) for title, own in groups.items() for name in [title, *(o.name for o in own[:_ROWS])]
    )
    for title, own in groups.items():
        if not own:
            continue
        yield f"{title:{width}}  failed      of  rate (95%)"
        for one in own[:_ROWS]:
            rate = f"{one.rate:4.0%} ({one.low * 100:.0f}-{one.high * 100:.0f})"
            kinds = "" if title == "kind" else ", ".join(f"{k} {n:,}" for k, n in list(one.kinds.items())[:3])
            yield f"{one.name:{width}}  {one.failed:6,}  {one.attempts:6,}  {rate:14} {kinds}".rstrip()
        if len(own) > _ROWS:
            yield f"and {len(own) - _ROWS:,} more"
        yield ""
