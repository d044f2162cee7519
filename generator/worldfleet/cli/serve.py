"""`up` and `stdio`: serving a world."""

import shlex
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.compose import ForceOption, compose_for_up
from worldfleet.cli.data import DataOption, DatesOption, DecimalOption, EncodingOption, given_data
from worldfleet.cli.memory import for_good, tune_for_load
from worldfleet.cli.options import HERE, EpisodeOption, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.reading import reads_sources
from worldfleet.cli.record import RecordingOption
from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.clients.known import CLIENTS
from worldfleet.formats.errors import BadInput
from worldfleet.harvest.reading import PLAINLY, Reading

if TYPE_CHECKING:
    from worldfleet.build.outcome import Outcome
    from worldfleet.fleet.server import Fleet
    from worldfleet.runtime.world import World

EXAMPLE = "saas"


@reads_sources
def up(
    world: Annotated[
        str | None,
        typer.Argument(
            metavar="[WORLD]",
            help="A world or a lone service; with `--from`, the name to give the world."
            " Default: the workspace's only one, or else the built-in example.",
        ),
    ] = None,
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--from",
            metavar="SOURCE",
            help="A file, a folder, a URL, a command, a repository or `catalog:NAME`. May be repeated.",
        ),
    ] = None,
    recordings: RecordingOption = None,
    data: DataOption = None,
    decimal: DecimalOption = None,
    dates: DatesOption = None,
    encoding: EncodingOption = None,
    port: Annotated[int, typer.Option("--port", metavar="N", help="0 picks a free one.")] = 8765,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Off loopback, every route needs the token.")
    ] = "127.0.0.1",
    tasks: Annotated[
        Path | None,
        typer.Option("--tasks", metavar="FILE", help="Tasks for /api and the explorer to start and score."),
    ] = None,
    opens: Annotated[bool, typer.Option("--open", help="Open the explorer in a browser.")] = False,
    force: ForceOption = False,
    reading: Reading = PLAINLY,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Serve a world over HTTP, after generating it if need be.

    It runs until Ctrl-C. With `--json`, one line once it is ready: `{"url", "token", "services"}`.
    """
    import webbrowser

    from worldfleet.arena.worlds import task_file
    from worldfleet.build.loading import load
    from worldfleet.fleet.sockets import listen
    from worldfleet.formats.names import check_name
    from worldfleet.formats.task import read_tasks
    from worldfleet.formats.workspace import Workspace
    from worldfleet.tasks.episode import start

    listen(host, port).close()
    offered = read_tasks(tasks := task_file(tasks)) if tasks else []
    if tasks and workspace == HERE and Workspace(tasks.parent).frozen.is_dir():
        workspace = tasks.parent  # An exported set brings its own worlds.
    if world is None and len(worlds := {task.world for task in offered}) == 1:
        world = worlds.pop()
    supplied = given_data(data, decimal, dates, encoding)
    if sources or recordings or supplied:
        from worldfleet.build.generate import generate
        from worldfleet.cli.verdicts import progress_bar

        if world is not None:
            check_name(world, "world")
        with progress_bar("generating") as progress:
            outcome = generate(
                Workspace(workspace),
                sources or [],
                recordings=recordings or [],
                data=supplied,
                name=world if supplied and not (sources or recordings) else None,
                reading=reading,
                progress=progress,
            )
        world = _make_world(workspace, world, outcome, force=force, as_json=as_json)
    elif world is not None and ("://" in world or " " in world or ("." in world and Path(world).is_file())):
        hint = f"to serve a twin of it: worldfleet up --from {shlex.quote(world)}"
        raise BadInput(f'"{world}" is not the name of a world', hint)
    loaded = load(_only_world(workspace) if world is None else world, workspace=workspace)
    own = [task for task in offered if task.world == loaded.name]
    if offered and not own:
        raise BadInput(f'{tasks}: has no task for "{loaded.name}"', f"serve {offered[0].world} instead")
    if own:
        start(loaded, own[0]).close()  # Tasks of another version of the world are refused now.
    with for_good():
        from worldfleet.fleet.server import Fleet

    tune_for_load()
    with Fleet(loaded, host=host, port=port, tasks=own) as fleet, suppress(KeyboardInterrupt):
        fleet.url()  # Opens `main`, so that being ready means that calls will work.
        if as_json:
            show_json({"url": fleet.origin, "token": fleet.token, "services": loaded.services})
        else:
            show(_welcome(loaded, fleet, workspace))
        if opens and not webbrowser.open(fleet.explorer):
            tell(f"warning: found no browser; open this in one: {fleet.explorer}")
        while True:
            time.sleep(3600)  # Unlike waiting on a lock, Ctrl-C ends this on Windows too.


def stdio(
    target: Annotated[
        str, typer.Argument(metavar="WORLD[/SERVICE]", help="A whole world, or one of its services.")
    ],
    episode: EpisodeOption = MAIN,
    portable: Annotated[
        bool, typer.Option("--portable-names", help="Give tools names that the strictest clients accept.")
    ] = False,
    workspace: WorkspaceOption = HERE,
) -> None:
    """Serve a world, or one of its services, over stdio."""
    world, _, service = target.partition("/")
    address = Address(episode, service or None, portable)
    with for_good():
        from worldfleet.build.loading import load
        from worldfleet.fleet.host import Host

    with Host(load(world, workspace=workspace)) as host:
        host.tools(address)  # A mistyped service must not leave a new episode behind.
        host.create_episode(episode)
        with for_good():
            from worldfleet.fleet.stdio import serve_stdio

        with suppress(KeyboardInterrupt):
            serve_stdio(host, address)


def _make_world(root: Path, name: str | None, outcome: "Outcome", *, force: bool, as_json: bool) -> str:
    """Show what the gate kept, and make a world of it."""
    from worldfleet.cli import verdicts
    from worldfleet.formats.names import shorten

    verdicts.tell_skipped(outcome)
    if not outcome.services:
        raise typer.Exit(2)
    (tell if as_json else show)(verdicts.describe(outcome, root) + "\n")
    if not outcome.servable:
        tell("error: the gate kept no tool, so there is nothing to serve")
        raise typer.Exit(1)
    name = name or shorten("-".join(sorted(service.name for service in outcome.services)), joiner="-")
    compose_for_up(root, name, outcome.servable, force=force, say=tell if as_json else show)
    return name


def _only_world(root: Path) -> str:
    from worldfleet.formats.manifest import Manifest
    from worldfleet.formats.workspace import Workspace

    if not root.is_dir():
        raise BadInput(f"--workspace {root}: no such folder", "check the path, or fill it with --from SOURCE")
    workspace = Workspace(root)
    worlds = workspace.manifests()
    members = {
        service for name in worlds for service in Manifest.read(workspace.manifest_path(name)).services
    }
    choices = sorted({*worlds, *(set(workspace.services()) - members)})
    if len(choices) > 1:
        hint = f"name one, as in `worldfleet up {shlex.quote(choices[0])}`: {', '.join(choices)}"
        raise BadInput(f"{root.absolute()} has {len(choices)} worlds", hint)
    if choices:
        return choices[0]
    tell("There are no services here, so this is the built-in example. Make your own with --from SOURCE.")
    return EXAMPLE


def _welcome(world: "World", fleet: "Fleet", workspace: Path) -> str:
    services = [tool.service for tool in world.tools()]
    rows = [(name, fleet.url(MAIN, name), services.count(name)) for name in world.services]
    rows.append(("everything", fleet.url(), len(services)))
    names, urls = (max(len(str(row[column])) for row in rows) for column in (0, 1))
    connect = ["worldfleet", "connect", world.name, "--client", "NAME", "--write"]
    if workspace != HERE:
        connect += ["--workspace", str(workspace)]
    guarded = "Every route" if fleet.exposed else "/api"
    return "\n".join(
        [
            f"Serving {world.name} at {fleet.origin}",
            *(f"  {name:{names}}  {url:{urls}}  {n} tool{'s' * (n != 1)}" for name, url, n in rows),
            "",
            f"Give an MCP client one of these URLs, or run: {shlex.join(connect)}",
            f"  NAME is one of: {', '.join(CLIENTS)}",
            f"{guarded} needs the header Authorization: Bearer {fleet.token}",
            "",
            f"Watch it in the explorer: {fleet.explorer}",
            "Press Ctrl-C to stop.",
        ]
    )
