"""Where a service's job starts: from the workspace's twin, or from a description."""

from dataclasses import replace

from worldfleet.authors.model.answers import Design
from worldfleet.build.authoring.work import Work, sources_of
from worldfleet.build.files import read_service
from worldfleet.build.job import Order, follow_blueprint
from worldfleet.build.reconcile import reconcile
from worldfleet.build.refresh import select_services
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.errors import BadInput
from worldfleet.formats.generated import Generated
from worldfleet.formats.names import check_name
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.tools import read_tools

UNPLANNED = Plan(op="none", reason="it has no plan")

_SOURCE = "a description"
_MOST_TOOLS = 100


def found(workspace: Workspace, name: str, *, context: int, wish: str) -> Work:
    select_services(workspace, [name])
    work = Work(name=name, context=context, wish=wish, stage="tools")
    work = _with_sources(work, sources_of(name, read_service(workspace, name))).gated()
    return work.but(before=work.report)


def described(name: str, description: str, *, context: int) -> Work:
    if not description.strip():
        raise BadInput(f"{name}: its description is empty", "say what the service keeps, and what it is for")
    pending: dict[str, list[str]] = {"tools": []}
    return Work(
        name=check_name(name), context=context, wish=description, fresh=True, stage="tools", pending=pending
    )


def designed(work: Work, design: Design) -> Work:
    """With its tools, and no plans: a model that has just designed them does better than the rules."""
    if len(design.tools) > _MOST_TOOLS:
        raise BadInput(f"tools: there are over {_MOST_TOOLS}", "keep those that matter")
    tools, skipped = read_tools(design.tools, "tools", _SOURCE)
    faults = [one.reason for one in skipped]
    faults += [f"{tool.name} has no description" for tool in tools if not tool.description.strip()]
    faults += [f"{tool.name}: {one}" for tool in tools for one in tool.repairs if one.startswith("Renamed")]
    if faults:
        raise BadInput(f"tools: {'; '.join(faults)}", "send all the tools again, corrected")
    spec = Spec(name=work.name, description=design.description, source=_SOURCE, tools=tools)
    files = follow_blueprint(replace(work.order, spec=spec), {}).files
    work = _with_sources(work, sources_of(work.name, files))
    return work.but(blueprint=Blueprint(tools={tool.name: UNPLANNED for tool in tools})).gated()


def no_worse_than_rules(work: Work) -> Work:
    """A designed service takes the rules' blueprint after all, if the model's does less."""
    if not work.fresh or work.stage != "blueprint":
        return work
    ruled = work.but(blueprint=work.original, intents={}, outdated={}, rows={}).gated()
    ours = sum(tool.kept or tool.name in work.intents for tool in work.report.tools)
    return ruled if sum(tool.kept for tool in ruled.report.tools) > ours else work


def _with_sources(work: Work, sources: dict[str, str]) -> Work:
    order = Order(work.name, "generate")
    path, record = order.path("blueprint.yaml"), order.path("generated.json")
    for needed in order.path("spec.json"), path, record:
        if needed not in sources:
            raise BadInput(f"{needed}: no such file", "generate the service from its source first")
    work = work.but(sources=sources)
    inferred = Generated.parse(sources[record], record).inferred
    blueprint, _ = reconcile(Blueprint.parse(sources[path], path), work.spec, inferred)
    blueprint.tools |= {tool.name: UNPLANNED for tool in work.spec.tools if tool.name not in blueprint.tools}
    return work.but(original=blueprint, blueprint=blueprint)
