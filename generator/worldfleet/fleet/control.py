"""`/api`: managing episodes, and scoring tasks. No MCP client reaches it."""

import tempfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from anyio import to_thread
from pydantic import Field, JsonValue, ValidationError
from starlette.background import BackgroundTask
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from worldfleet.fleet.address import Address
from worldfleet.fleet.errors import NotFound
from worldfleet.fleet.guard import episode_token
from worldfleet.fleet.host import Host
from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import parse_task
from worldfleet.runtime.episode import Episode
from worldfleet.tasks.episode import TaskEpisode, start

Body = TypeVar("Body", bound=Model)

TASK_FIELDS = {"id", "kind", "difficulty", "instruction"}
"""Those that a listing gives: they say nothing of the solution."""
_LONGEST_BODY = 4 << 20


class _Fork(Model):
    name: str | None = Field(None, description="to keep it on disk")
    after: int | None = Field(None, description="how many steps to keep")


class _Start(Model):
    name: str | None = Field(None, description="to keep it on disk")
    rows: dict[str, dict[str, list[dict[str, JsonValue]]]] | None = Field(
        None, description="lists of rows, by service and then by table"
    )
    now: str | None = Field(None, description="when it starts")
    task: str | dict[str, JsonValue] | None = Field(None, description="an id, or a whole task")


class _Answer(Model):
    answer: JsonValue = Field(None, description="the agent's")


def control_routes(host: Host, token: str) -> list[Route]:
    def episode_of(request: Request) -> Episode:
        host.current()
        return host.episodes.get(request.path_params["episode"])

    async def everything(request: Request) -> Response:
        if request.method != "POST":
            return JSONResponse({"episodes": await to_thread.run_sync(host.episodes.ids)})
        body = await _body(request, _Start)
        if body.task is not None:
            return await to_thread.run_sync(start_task, request, body)
        return await add(lambda: host.current().episode(body.name, rows=body.rows, now=body.now), body.name)

    def start_task(request: Request, body: _Start) -> Response:
        if body.name is not None or body.rows is not None or body.now is not None:
            raise BadInput(
                "a task's episode lives in memory, and starts as the task says", "send only `task`"
            )
        if isinstance(body.task, str) and body.task not in host.tasks:
            hint = "send the task itself, or serve its file with --tasks and see GET /api/tasks"
            raise NotFound(f'there is no task "{body.task[:200]}"', hint)
        task = host.tasks[body.task] if isinstance(body.task, str) else parse_task(body.task, "the task")
        name = host.episodes.add(lambda: start(host.current(), task), None)
        url = str(request.base_url).rstrip("/") + Address(name).path
        given = {"id": name, "instruction": task.instruction, "url": url, "token": episode_token(token, name)}
        return JSONResponse(given, 201)

    def tasks(_: Request) -> Response:
        return JSONResponse({"tasks": [task.model_dump(include=TASK_FIELDS) for task in host.tasks.values()]})

    async def score(request: Request) -> Response:
        answer = (await _body(request, _Answer)).answer
        episode = await to_thread.run_sync(episode_of, request)
        if not isinstance(episode, TaskEpisode):
            raise BadInput("this episode has no task", 'start one with POST /api/episodes {"task": ...}')
        verdict = await to_thread.run_sync(episode.score, answer)
        return JSONResponse({"reward": verdict.reward, "checks": [*map(asdict, verdict.checks)]})

    async def fork(request: Request) -> Response:
        body = await _body(request, _Fork)
        return await add(lambda: episode_of(request).fork(body.name, after=body.after), body.name)

    async def add(make: Callable[[], Episode], name: str | None) -> Response:
        return JSONResponse({"id": await to_thread.run_sync(host.episodes.add, make, name)}, 201)

    def reset(request: Request) -> Response:
        episode_of(request).reset()
        return Response(status_code=204)

    def delete(request: Request) -> Response:
        host.episodes.delete(request.path_params["episode"])
        return Response(status_code=204)

    def diff(request: Request) -> Response:
        return JSONResponse({"changes": [*map(asdict, episode_of(request).diff())]})

    def violations(request: Request) -> Response:
        return JSONResponse({"violations": [*map(asdict, episode_of(request).violations())]})

    def export(request: Request) -> Response:
        episode, folder = episode_of(request), tempfile.TemporaryDirectory()
        episode.export(path := Path(folder.name, "episode.sqlite"))
        return FileResponse(
            path,
            media_type="application/vnd.sqlite3",
            filename=f"{episode.id}.sqlite",
            background=BackgroundTask(folder.cleanup),
        )

    one = "/api/episodes/{episode}"
    actions: list[tuple[str, Callable[[Request], Any]]] = [
        ("POST", fork),
        ("POST", reset),
        ("POST", score),
        ("GET", diff),
        ("GET", violations),
        ("GET", export),
    ]
    return [
        Route("/api/episodes", everything, methods=["GET", "POST"]),
        Route("/api/tasks", tasks),
        Route(one, delete, methods=["DELETE"]),
        *(Route(f"{one}/{action.__name__}", action, methods=[method]) for method, action in actions),
    ]


async def read_body(request: Request) -> bytes:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > _LONGEST_BODY:
            raise HTTPException(413, f"the body is longer than {_LONGEST_BODY >> 20} MiB")
    return data.strip() or b"{}"


async def _body(request: Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await read_body(request))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the body"
        cause = "is not a known key" if first["type"] == "extra_forbidden" else first["msg"]
        shapes = (f"{name} ({field.description})" for name, field in model.model_fields.items())
        hint = f"send a JSON object with any of: {', '.join(shapes)}"
        raise BadInput(f"{place[:200]}: {cause}", hint) from None
