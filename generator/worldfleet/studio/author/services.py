"""The tool that starts the job of a service."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import WithJsonSchema

from worldfleet.build.authoring.desk import Desk
from worldfleet.build.authoring.service import ServiceJob
from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.names import check_name, sql_prefix
from worldfleet.formats.workspace import Workspace
from worldfleet.studio.author.steps import CONTEXT, Request, standing, start


class StartService(Request):
    """Start a draft of one simulated MCP server. To twin a real one, give `source` or `tools`.

    To invent one, give only `description`. To improve one that is in the workspace, give its name.
    """

    name: str
    """The service's: lower-case letters, digits and hyphens."""
    source: str = ""
    """A file that describes the real server's tools (a tool list, OpenAPI, Markdown), or catalog:NAME."""
    tools: Annotated[list[Any] | None, WithJsonSchema({"type": "array", "items": {"type": "object"}})] = None
    """The real server's tools, each with name, description and inputSchema."""
    description: str = ""
    """What the service is for, or what the user wants changed in it."""
    restart: bool = False
    """Discard the open draft of this name, which is otherwise resumed."""

    def run(self, desk: Desk, author: str) -> str:
        workspace, name = desk.workspace, check_name(self.name)
        if self.source and self.tools is not None:
            raise BadInput("both `source` and `tools` are given", "give one")
        known = [*workspace.services(), *desk.drafts()]
        if name not in known and (alike := [one for one in known if sql_prefix(one) == sql_prefix(name)]):
            raise BadInput(
                f'"{name}" differs from "{alike[0]}" only in _ and -', f'did you mean "{alike[0]}"?'
            )
        if name in desk.drafts() and not (self.source or self.tools or self.description or self.restart):
            return standing(desk, name, "Resumed")
        if self.source:
            _twin(workspace, name, _readable(workspace, self.source))
        elif self.tools is not None:
            workspace.state.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=workspace.state) as folder:
                path = Path(folder, f"{name}.json")
                path.write_text(json.dumps({"tools": self.tools}), "utf-8")
                _twin(workspace, name, str(path))
        if workspace.service_folder(name).exists():
            job = ServiceJob.improving(workspace, name, context=CONTEXT, wish=self.description)
        elif self.description:
            job = ServiceJob.described(name, self.description, context=CONTEXT)
        else:
            hint = "give `source`, `tools` or `description`"
            hint += f" to make it; or else {suggest(name, known)}" if known else ""
            raise BadInput(f'the workspace has no service "{name}"', hint)
        return start(desk, job, restart=self.restart)


def _readable(workspace: Workspace, source: str) -> str:
    """A model that reads others' text must not be able to launch a command or call a URL through us."""
    if source.startswith("catalog:"):
        return source
    try:
        path = workspace.root / Path(source).expanduser()
        if path.is_file():
            return str(path)
    except (OSError, RuntimeError):
        pass
    raise BadInput(
        f"{source[:200]}: is no file",
        "give a file's path; for a URL or a command, the user runs `worldfleet generate SOURCE` first",
    )


def _twin(workspace: Workspace, name: str, source: str) -> None:
    outcome = generate(workspace, [source], name=name)
    if not outcome.services:
        raise BadInput("; ".join(one.reason for one in outcome.skipped))
