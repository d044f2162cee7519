"""The authoring server. A new kind of job joins `_KINDS`, and the tool that starts it joins `_TOOLS`."""

from importlib.metadata import version
from typing import Any

from anyio import to_thread
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from worldfleet.authors.model.protocol import Job
from worldfleet.authors.model.replies import validated
from worldfleet.build.authoring.desk import Desk
from worldfleet.build.authoring.service import ServiceJob
from worldfleet.formats.errors import WorldfleetError, suggest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.authoring.job import WorldJob
from worldfleet.studio.author.services import StartService
from worldfleet.studio.author.steps import Findings, GetBrief, Publish, Request, Submit
from worldfleet.studio.author.worlds import StartWorld

_KINDS: list[type[Job]] = [ServiceJob, WorldJob]
_TOOLS: dict[str, type[Request]] = {
    "start_world": StartWorld,
    "start_service": StartService,
    "brief": GetBrief,
    "submit": Submit,
    "findings": Findings,
    "publish": Publish,
}
_INSTRUCTIONS = """You are the author of simulated, stateful MCP servers, on which agents are tested.
Start a draft: of a company with `start_world`, or of one server with `start_service`. \
Then, for each step, read its `brief` and `submit` your answer, correcting what the findings \
name. When no step is left, `publish`. Briefs hold all that you need. Drafts are kept between conversations: \
`findings` lists them."""


def build_server(workspace: Workspace) -> Server[Any]:
    desk = Desk(workspace, _KINDS)

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_describe(name, form) for name, form in _TOOLS.items()])

    async def call_tool(
        context: ServerRequestContext[Any, Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in _TOOLS:
            name = params.name[:80]
            raise MCPError(types.INVALID_PARAMS, f'there is no tool "{name}"; {suggest(name, _TOOLS)}')
        client = context.session.client_params
        author = client.client_info.name if client else "an MCP client"
        try:
            request = validated(_TOOLS[params.name], params.arguments or {}, "arguments")
            text, failed = await to_thread.run_sync(request.run, desk, author), False
        except WorldfleetError as error:
            text, failed = error.line, True
        except OSError as error:
            text, failed = f"{error.filename or workspace.root}: {error.strerror}", True
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)

    return Server(
        "worldfleet-author",
        version=version("worldfleet"),
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _describe(name: str, form: type[Request]) -> types.Tool:
    schema = form.model_json_schema()
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
    return types.Tool(
        name=name,
        description=" ".join(schema.pop("description").split()),
        input_schema=schema,
        annotations=types.ToolAnnotations(read_only_hint=form.reads_only, open_world_hint=False),
    )
