"""The tools that an episode shows: their schemas, code and tests, and calling one by hand."""

import re
from typing import Any

from worldfleet.fleet.explorer.abridging import abridged
from worldfleet.fleet.explorer.activity import changed
from worldfleet.formats.errors import BadInput, ToolFault, suggest
from worldfleet.formats.task import Task
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.past import Snapshot
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.tools import Tool, Toolbox
from worldfleet.runtime.world import World
from worldfleet.tasks.episode import TaskEpisode


def tools(world: World, episode: Episode) -> list[dict[str, Any]]:
    """Those that are served, and then those that the gate dropped."""
    listed = [_listed(tool) for tool in _served(world, episode)]
    for service, box in world.program.toolboxes.items():
        if box.report and not isinstance(episode, TaskEpisode):
            descriptions = {spec.name: spec.description for spec in box.draft.spec.tools}
            listed += [
                {"service": service, "name": one.name, "description": descriptions.get(one.name, "")}
                | {"effect": "dropped", "reason": one.reason}
                for one in box.report.tools
                if not one.kept
            ]
    return [abridged(one, 2000) for one in listed]


def tool(world: World, episode: Episode, service: str, name: str) -> dict[str, Any]:
    box = world.program.toolbox(service)
    own = {one.name: one for one in _served(world, episode) if one.service == service}
    if name not in own:
        raise BadInput(f'{service} has no tool "{name[:200]}"', suggest(name[:200], own))
    real = real_name(episode.task, service, name) if isinstance(episode, TaskEpisode) else name
    verdicts = [one for one in box.report.tools if one.name == real] if box.report else []
    return _listed(own[name]) | {
        "built_in": service not in world.workspace().services(),
        "schema": own[name].input_schema,
        "repairs": [repair for spec in box.draft.spec.tools if spec.name == real for repair in spec.repairs],
        "verdict": next((abridged(one.model_dump(mode="json")) for one in verdicts), None),
        **({} if box.native else _files(box, box.draft.service.tools[real].function)),
    }


def call(episode: Episode, service: str, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    try:
        result = episode.call(service, name, arguments)
    except ToolFault as fault:
        return {"outcome": "fault", "error": str(fault)}
    if not result.ok:
        return {"outcome": "refused", "error": result.error}
    shown = abridged(answer_of(result).text)
    return {"outcome": "ok", "result": shown, "changes": changed(result.changes, Snapshot.of(episode).base)}


def real_name(task: Task, service: str, shown: str) -> str:
    return next((real for real, mask in task.view.names.get(service, {}).items() if mask == shown), shown)


def _served(world: World, episode: Episode) -> list[Tool]:
    return episode.tools() if isinstance(episode, TaskEpisode) else world.tools()


def _listed(tool: Tool) -> dict[str, Any]:
    effect = "reads" if tool.annotations.get("readOnlyHint") else "writes"
    return {"service": tool.service, "name": tool.name, "description": tool.description, "effect": effect}


def _files(box: Toolbox, function: str) -> dict[str, Any]:
    # The statements that the function needs keep their lines, with blank ones for all the others.
    code = re.sub(r"\n{4,}", "\n\n\n", box.source.program(function)).strip()
    tests = f"tool_tests/{box.name}/{function}.yaml"
    return {
        "code": {"path": box.source.path, "text": code},
        "tests": {"path": tests, "text": box.draft.files.get(tests, "")},
    }
