"""`/api/explorer`: the page's data. These routes are private to it, and may change in any release."""

import json
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, cast

from anyio import to_thread
from pydantic import Field, JsonValue, TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from worldfleet.fleet.control import read_body
from worldfleet.fleet.explorer import activity, episodes, overview, runs, shell, tables, tools
from worldfleet.fleet.explorer.tasks import Tasks
from worldfleet.fleet.guard import episode_token
from worldfleet.fleet.host import Host
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.past import Snapshot

Count = Annotated[int, Field(ge=0, lt=2**53)]
Number = Annotated[Count, Field(ge=1)]
Search = Annotated[str, Field(max_length=500)]


def explorer_routes(host: Host, token: str, *, exposed: bool) -> list[Route]:
    """Each function's parameters come from the query, or for a POST from the body."""
    trials = Tasks(host)

    def at(episode: str) -> Episode:
        return episodes.look_at(host, episode)

    def pulse(episode: str) -> object:
        """All that tells the page whether to ask for more. A lost episode is news, and no failure."""
        edition = str(hash(tuple(host.current().program.stamps.items())))
        try:
            found = activity.standing(opened := at(episode)) | {"task": trials.brief(opened)}
        except WorldfleetError as error:
            found = {"problem": str(error), "breaches": {}}
        return {"edition": edition, "episodes": episodes.names(host), **found}

    def world() -> object:
        return overview.overview(host.current())

    def connections(episode: str, origin: str) -> object:
        found = overview.connections(host.current(), episode, origin)
        return found | {"token": episode_token(token, episode) if exposed else None}

    def steps(episode: str, after: Count, until: Count) -> object:
        return activity.steps(at(episode), after, until)

    def step(episode: str, number: Number) -> object:
        return activity.step(at(episode), number)

    def breaker(episode: str, invariant: str) -> object:
        return activity.breaker(at(episode), invariant)

    def toolbox(episode: str) -> object:
        return tools.tools(host.current(), at(episode))

    def tool(episode: str, service: str, name: str) -> object:
        return tools.tool(host.current(), at(episode), service, name)

    def call(episode: str, service: str, name: str, arguments: dict[str, JsonValue]) -> object:
        return tools.call(at(episode), service, name, arguments)

    def schema(episode: str) -> object:
        return tables.tables(Snapshot.of(at(episode)))

    def rows(
        episode: str,
        service: str,
        table: str,
        search: Search = "",
        column: str | None = None,
        value: str = "",
        sort: str | None = None,
        descending: bool = False,
        offset: Count = 0,
        whole: bool = False,
    ) -> object:
        selection = tables.Selection(search, column, value, sort, descending, offset)
        return tables.rows(Snapshot.of(at(episode)), service, table, selection, whole=whole)

    def sql(episode: str, text: str) -> object:
        return tables.select(Snapshot.of(at(episode)), text)

    def shelf() -> object:
        return episodes.listing(host)

    def tasks(search: Search = "", offset: Count = 0) -> object:
        return trials.listing(search, offset)

    def start(key: str, on_disk: bool = False) -> object:
        return trials.start(key, on_disk=on_disk)

    def score(episode: str, answer: str | None = None) -> object:
        return trials.score(at(episode), answer)

    def solution(episode: str) -> object:
        return trials.solution(at(episode))

    def evaluations() -> object:
        return runs.listing(host.current().workspace())

    def run(name: str, outcome: runs.Outcome | None = None, offset: Count = 0) -> object:
        return runs.run(host.current().workspace(), name, outcome, offset)

    def trajectory(name: str, line: Count) -> object:
        return runs.trajectory(host.current().workspace(), name, line)

    methods: dict[str, list[Callable[..., object]]] = {
        "GET": [
            *(pulse, world, connections, steps, step, breaker, toolbox, tool, schema, rows),
            *(shelf, tasks, solution, evaluations, run, trajectory),
        ],
        "POST": [call, sql, start, score],
    }
    return [
        Route("/", lambda _: shell.front_page()),
        Route(shell.ASSETS + "{file:path}", _asset),
        *(_route(method, work) for method, works in methods.items() for work in works),
    ]


def _asset(request: Request) -> Response:
    if not (path := shell.assets().get(request.scope["path"])):
        raise HTTPException(404)
    return shell.asset(path)


def _route(method: str, work: Callable[..., object]) -> Route:
    @cache
    def caller() -> TypeAdapter[Any]:
        return TypeAdapter(cast(Any, work))  # It checks the arguments, and makes the call.

    def answer(given: bytes | dict[str, str]) -> Response:
        try:
            found = (
                caller().validate_json(given) if isinstance(given, bytes) else caller().validate_python(given)
            )
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or "the request"
            raise BadInput(f"{place[:200]}: {first['msg']}") from None
        return Response(json.dumps(found), headers=shell.HEADERS, media_type="application/json")

    async def endpoint(request: Request) -> Response:
        given = await read_body(request) if method == "POST" else dict(request.query_params)
        return await to_thread.run_sync(answer, given)

    return Route(f"/api/explorer/{work.__name__}", endpoint, methods=[method])
