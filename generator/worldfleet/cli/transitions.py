"""`worldfleet transitions`: data for a world model, and its score."""

from pathlib import Path
from typing import Annotated

import typer

from worldfleet.cli import model_options
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, check_writable, count_option
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

app = typer.Typer(help="Export what calls do, and score a model's predictions of it.", rich_markup_mode=None)


@app.command()
def export(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="An evaluation run; a task file or set, for its solutions; with --episode, a world.",
        ),
    ],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write them, as JSON Lines.")],
    episodes: Annotated[
        list[str] | None, typer.Option("--episode", metavar="ID", help="A named episode. Repeatable.")
    ] = None,
    chat: Annotated[bool, typer.Option("--chat", help="Write conversations, for fine-tuning.")] = False,
    max_state: Annotated[
        int, count_option("--max-state", "Characters in the state of a transition.")
    ] = 20_000,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Write each call with the state that it saw, its result and its changes.

    With `--json`: `{"transitions", "kinds", "left_out"}`.
    """
    from itertools import chain

    from worldfleet.arena.transitions import exporting
    from worldfleet.arena.transitions.sources import from_episodes, from_path
    from worldfleet.arena.worlds import task_file
    from worldfleet.build.loading import load
    from worldfleet.formats.run import SETTINGS

    played = []
    for source in sources:
        if episodes:
            played.append(from_episodes(load(source, workspace=workspace), episodes))
        elif not Path(source).exists():
            raise BadInput(f"{source}: no such file or folder", "for a world, add --episode main")
        elif out.resolve() == task_file(Path(source)).resolve():
            raise BadInput(f"--out {out}: holds the tasks", "name another file")
        elif out.resolve().parent == Path(source).resolve() and (Path(source) / SETTINGS).is_file():
            raise BadInput(f"--out {out}: is within the run", "write to another folder")
        else:
            played.append(from_path(Path(source), workspace))
    check_writable(out)
    exported = exporting.export(chain(*played), out, limit=max_state, chat=chat)
    kinds, left_out = exported.kinds, exported.left_out
    if as_json:
        show_json({"transitions": kinds.total(), "kinds": kinds, "left_out": left_out})
    else:
        tally = ", ".join(counted(number, kind) for kind, number in kinds.most_common())
        wrote = f"Wrote {counted(kinds.total(), 'transition')} to {out}: {tally}"
        show(wrote if kinds else "There is no call to make a transition of, so nothing was written.")
        for reason, number in left_out.most_common():
            show(f"  left out {number:,}: {reason}")
    raise typer.Exit(0 if kinds else 1)


@app.command()
def score(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `transitions export` wrote.")],
    model: model_options.ModelOption = None,
    limit: Annotated[int | None, count_option("--limit", "Take only the first N.")] = None,
    concurrency: model_options.ConcurrencyOption = model_options.CONCURRENCY,
    max_reply_tokens: Annotated[
        int | None, count_option("--max-reply-tokens", "Tokens in one reply.")
    ] = None,
    temperature: model_options.TemperatureOption = None,
    budget: model_options.BudgetOption = None,
    base_url: model_options.BaseUrlOption = None,
    api_key: model_options.ApiKeyOption = None,
    timeout: model_options.TimeoutOption = model_options.TIMEOUT,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Score a model's predictions of what each call does, beside baselines that know nothing.

    The same command again asks only for what it did not get. It exits with 1 if any is still missing.
    """
    from worldfleet.arena.evaluate import Models
    from worldfleet.arena.transitions.figures import figures
    from worldfleet.arena.transitions.predicting import predict
    from worldfleet.cli.transitions_text import describe
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.transitions import read_transitions
    from worldfleet.formats.workspace import Workspace
    from worldfleet.llm.endpoint import Endpoint
    from worldfleet.llm.errors import EndpointUnusable

    transitions = read_transitions(file)[:limit]
    endpoint = Endpoint.resolve(model, base_url, api_key, timeout=timeout)
    models, replies = Models(endpoint, None, concurrency, budget), Workspace(workspace).state / "replies"
    with progress_bar("predicting") as progress:
        made = predict(
            transitions, models, replies, progress, max_tokens=max_reply_tokens, temperature=temperature
        )
    if isinstance(made.halt, EndpointUnusable) and not made.given:
        raise made.halt
    summary = {"model": endpoint.model, **figures(transitions, made)}
    if as_json:
        show_json(summary)
    else:
        show(describe(summary))
    if made.halt:
        tell(f"error: it stopped early: {made.halt}")
    raise typer.Exit(
        2 if isinstance(made.halt, EndpointUnusable) else int(len(made.given) < len(transitions))
    )
