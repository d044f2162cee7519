"""One low-level MCP server, which answers for whichever address a request was made to."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from time import monotonic
from typing import Any, TypeVar

from anyio import to_thread
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.context import CallNext, HandlerResult

from worldfleet.fleet.address import Address
from worldfleet.fleet.errors import NotFound, TooMany
from worldfleet.fleet.host import Host
from worldfleet.fleet.lanes import Lanes
from worldfleet.formats.errors import WorldfleetError, suggest
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.shaping.answers import as_content
from worldfleet.runtime.world import Tool

Context = ServerRequestContext[Any, Any]
T = TypeVar("T")

_GREETINGS = ("initialize", "server/discover")
_POLICIES, _TEXT = "handbook://policies/", "text/plain"
_CODES: dict[type, int] = {NotFound: types.INVALID_PARAMS, TooMany: 429}


def build_server(host: Host, address_of: Callable[[Context], Address], lanes: Lanes) -> Server[Any]:
    release = version("worldfleet")

    async def list_tools(context: Context, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        # One page, since some clients ignore `nextCursor`.
        tools = await _off_the_loop(host.tools, address_of(context))
        return types.ListToolsResult(tools=[_describe(name, tool) for name, tool in tools.items()])

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> dict[str, Any]:
        address = address_of(context)
        call = partial(host.call, address, params.name, params.arguments or {}, since=monotonic())
        try:
            result = await lanes.run(address.episode, (address.service, params.name), call)
        except WorldfleetError as error:
            raise _explained(error) from None
        answer = answer_of(result)
        # As the SDK's models would dump it, which saves building them. The SDK still validates it.
        content = [{"type": "text", "text": as_content(answer.text)}]
        given = {"content": content, "isError": answer.is_error, "resultType": "complete"}
        # An error has no value: the TypeScript client holds even its `structuredContent` to the schema.
        return given | {"structuredContent": answer.value} if isinstance(answer.value, dict) else given

    async def list_resources(
        context: Context, _: types.PaginatedRequestParams | None
    ) -> types.ListResourcesResult:
        policies = await _off_the_loop(host.policies, address_of(context))
        return types.ListResourcesResult(
            resources=[
                types.Resource(name=one.name, uri=_POLICIES + one.name, mime_type=_TEXT) for one in policies
            ]
        )

    async def read_resource(
        context: Context, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        policies = await _off_the_loop(host.policies, address_of(context))
        texts, uri = {_POLICIES + one.name: one.policy.strip() for one in policies}, params.uri[:200]
        if uri not in texts:
            raise MCPError(types.INVALID_PARAMS, f'there is no resource "{uri}"; {suggest(uri, texts)}')
        return types.ReadResourceResult(
            contents=[types.TextResourceContents(uri=uri, mime_type=_TEXT, text=texts[uri])]
        )

    async def list_templates(*_: object) -> types.ListResourceTemplatesResult:
        return types.ListResourceTemplatesResult(resource_templates=[])

    async def list_prompts(*_: object) -> types.ListPromptsResult:
        """There are none, but some clients ask whatever a server offers."""
        return types.ListPromptsResult(prompts=[])

    async def get_prompt(_: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        raise MCPError(types.INVALID_PARAMS, f'there is no prompt "{params.name[:200]}"; there are none')

    async def identify(ctx: Context, call_next: CallNext) -> HandlerResult:
        result = await call_next(ctx)
        if not isinstance(result, dict):
            return result
        address = address_of(ctx)
        identity = {"name": host.name(address), "version": release}
        if "serverInfo" in result:
            result["serverInfo"] = identity
        if types.SERVER_INFO_META_KEY in result.get("_meta", ()):
            result["_meta"][types.SERVER_INFO_META_KEY] = identity
        if ctx.method in _GREETINGS:
            result["instructions"] = await _off_the_loop(host.instructions, address)
        return result

    server: Server[Any] = Server(
        "worldfleet",
        version=release,
        on_list_tools=list_tools,
        on_list_resources=list_resources,
        on_read_resource=read_resource,
        on_list_resource_templates=list_templates,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
        # Arguments are never taken from headers, and without this every call would list the tools again.
        get_tool_input_schema=lambda _: None,
    )
    server.add_request_handler("tools/call", types.CallToolRequestParams, call_tool)
    server.middleware[:] = [identify]  # The SDK's own opens a span for each message, even with no exporter.
    return server


async def _off_the_loop(work: Callable[..., T], *arguments: object) -> T:
    try:
        return await to_thread.run_sync(work, *arguments)
    except WorldfleetError as error:
        raise _explained(error) from None


def _explained(error: WorldfleetError) -> MCPError:
    return MCPError(_CODES.get(type(error), types.INTERNAL_ERROR), str(error))


def _describe(name: str, tool: Tool) -> types.Tool:
    return types.Tool(
        name=name,
        description=tool.description,
        input_schema=tool.input_schema,
        output_schema=tool.output_schema,
        annotations=types.ToolAnnotations.model_validate(tool.annotations),
    )
