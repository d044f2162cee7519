"""`/api`: managing episodes. No MCP client reaches it."""

import tempfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from anyio import to_thread
from pydantic import JsonValue, ValidationError
from starlette.background import BackgroundTask
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from worldfleet.fleet.host import Host
from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput
from worldfleet.runtime.episode import Episode

Body = TypeVar("Body", bound=Model)

_LONGEST_BODY = 4 << 20


class _Fork(Model):
    name: str | None = None


class _Start(_Fork):
    rows: dict[str, dict[str, list[dict[str, JsonValue]]]] | None = None
    now: str | None = None


def control_routes(host: Host) -> list[Route]:
    def episode_of(request: Request) -> Episode:
        host.current()
        return host.episodes.get(request.path_params["episode"])

    async def everything(request: Request) -> Response:
        if request.method != "POST":
            return JSONResponse({"episodes": await to_thread.run_sync(host.episodes.ids)})
        start = await _body(request, _Start)
        return await add(
            lambda: host.current().episode(start.name, rows=start.rows, now=start.now), start.name
        )

    async def fork(request: Request) -> Response:
        name = (await _body(request, _Fork)).name
        return await add(lambda: episode_of(request).fork(name), name)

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
        ("GET", diff),
        ("GET", violations),
        ("GET", export),
    ]
    return [
        Route("/api/episodes", everything, methods=["GET", "POST"]),
        Route(one, delete, methods=["DELETE"]),
        *(Route(f"{one}/{action.__name__}", action, methods=[method]) for method, action in actions),
    ]


async def _body(request: Request, model: type[Body]) -> Body:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > _LONGEST_BODY:
            raise HTTPException(413, f"the body is longer than {_LONGEST_BODY >> 20} MiB")
    try:
        return model.model_validate_json(data.strip() or b"{}")
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(["the body", *map(str, first["loc"])])
        hint = f"send a JSON object with any of: {', '.join(model.model_fields)}"
        raise BadInput(f"{place}: {first['msg']}", hint) from None
