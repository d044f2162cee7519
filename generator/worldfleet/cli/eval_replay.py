"""`worldfleet replay`."""

from pathlib import Path
from typing import Annotated

import typer

from worldfleet.cli.evaluate import JudgeOption
from worldfleet.cli.model_options import TIMEOUT, TimeoutOption
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.formats.errors import BadInput, suggest


def replay(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A folder that `worldfleet eval` wrote.")],
    only: Annotated[
        str | None, typer.Option("--task", metavar="ID", help="Replay only this task, and show every step.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--corrected", metavar="TASKS", help="Score by the checks and answers in this task file."
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="Keep the new scores, as a run in this folder."),
    ] = None,
    judge_model: JudgeOption = None,
    judge_base_url: Annotated[
        str | None,
        typer.Option("--judge-base-url", metavar="URL", help="Default: OPENAI_BASE_URL, or else OpenAI's."),
    ] = None,
    judge_api_key: Annotated[
        str | None, typer.Option("--judge-api-key", metavar="KEY", help="Default: OPENAI_API_KEY.")
    ] = None,
    timeout: TimeoutOption = TIMEOUT,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make a run's calls again, and score them again.

    It exits with 1 if a result or a score differs. The run is left as it is.
    """
    from worldfleet.arena import replay as arena
    from worldfleet.arena.worlds import Worlds, task_file
    from worldfleet.arena.writer import Plan
    from worldfleet.cli.eval_text import show_replay
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.run import Run
    from worldfleet.formats.task import read_tasks
    from worldfleet.llm.endpoint import Endpoint

    run = Run.read(folder)
    judge = None
    if judge_model:
        judge = Endpoint.resolve(judge_model, judge_base_url, judge_api_key, timeout=timeout)
    tasks, beside = read_tasks(run.tasks_path), run.source
    if file:
        file = task_file(file)
        tasks, beside = arena.corrected(tasks, read_tasks(file), str(file), judged=bool(judge)), file.parent
    if only is not None:
        ids, tasks = [task.id for task in tasks], [task for task in tasks if task.id == only]
        if not tasks:
            raise BadInput(f'{folder}: has no task "{only}"', suggest(only, ids))
    if out and out.exists():
        raise BadInput(f"--out {out}: exists already", "name a new folder")
    worlds = Worlds(workspace, beside)
    worlds.check(tasks)
    plan = Plan(
        run.settings.model_copy(update={"judge_model": judge_model or run.settings.judge_model}), tasks
    )
    with progress_bar("replaying") as progress:
        replayed = arena.replay(run, plan, worlds, judge, progress)
    if out:
        replayed.keep(out, plan, beside)
    show_replay(replayed, None if only is None else tasks[0], out or folder, workspace, as_json=as_json)
    raise typer.Exit(int(bool(replayed.differences)))
