"""One service's report, mutation aside. Nothing here touches the disk, so it can run in any process."""

import ast
from contextlib import suppress

from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.code import function
from worldfleet.build.files import Files
from worldfleet.build.job import digest
from worldfleet.build.outcome import Built
from worldfleet.build.report import parameters
from worldfleet.build.report.commands import Rerun
from worldfleet.build.report.faults import estimate_tokens, service_faults, tool_faults
from worldfleet.build.report.model import Failure, ServiceQuality, Share, Status, ToolQuality, Use
from worldfleet.build.report.reasons import NOT_MODELLED, reason_kind
from worldfleet.build.report.summary import summarise
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.cases import Origin
from worldfleet.formats.errors import BadInput
from worldfleet.formats.generated import Generated
from worldfleet.formats.report import ToolReport
from worldfleet.formats.spec import ToolSpec
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.source import Broken, Source


def assess(draft: Draft, files: Files, built: Built, rerun: Rerun) -> ServiceQuality:
    """`built` holds the gate's report on `draft`, and `files` all of the service's."""
    code = _Code(draft, files)
    verdicts = {tool.name: tool for tool in built.report.tools}
    tools = [_tool(draft, spec, verdicts[spec.name], code, rerun) for spec in draft.spec.tools]
    faults = service_faults(draft.spec)
    return ServiceQuality(
        name=draft.name,
        source=draft.spec.source,
        summary=summarise(tools, faults),
        tools=tools,
        faults=faults,
        notes=[*built.notes, *(f"not run: {stray}" for stray in built.report.strays)],
    )


class _Code:
    """A service's functions, and which of them its blueprint still speaks for."""

    def __init__(self, draft: Draft, files: Files) -> None:
        self._source = Source(draft.path("tools.py"), draft.text("tools.py"))
        self._blueprint, self._untouched = Blueprint(), False
        plans, record = draft.path("blueprint.yaml"), draft.path("generated.json")
        # The gate does not need these files, so a service can be sound without them.
        with suppress(KeyError, BadInput):
            self._blueprint = Blueprint.parse(files[plans], plans)
            digests = Generated.parse(files[record], record).files
            paths = (draft.path("tools.py"), draft.path("service.yaml"))
            self._untouched = all(digests.get(path) == digest(files[path]) for path in paths)

    def definition(self, name: str | None) -> ast.FunctionDef | None:
        try:
            return self._source.definition(name) if name else None
        except Broken:
            return None

    def action(self, tool: ToolSpec, name: str | None) -> Action | None:
        """The tool's plan, if its function is exactly what that gives."""
        plan, written = self._blueprint.tools.get(tool.name), self.definition(name)
        if not plan or not written:
            return None
        action = Action(tool, plan, self._blueprint.tables)
        if action.obstacle():
            return None
        return action if self._untouched or _text(function(written.name, action)) == _text(written) else None


def _text(node: ast.AST) -> str:
    return ast.unparse(ast.parse(ast.unparse(ast.fix_missing_locations(node))))


def _tool(draft: Draft, spec: ToolSpec, verdict: ToolReport, code: _Code, rerun: Rerun) -> ToolQuality:
    entry, reason = draft.service.tools.get(spec.name), verdict.reason or ""
    name = entry.function if entry else None
    status: Status = (
        "kept" if verdict.kept else "not_modelled" if reason.startswith(NOT_MODELLED) else "failed"
    )
    action, agreement = code.action(spec, name), verdict.agreement
    uses: dict[str, Use] = {}
    if status != "not_modelled":
        uses = (
            parameters.planned(action)
            if action
            else parameters.coded(code.definition(name), spec.input_schema)
        )
    return ToolQuality(
        name=spec.name,
        description=spec.description,
        function=name,
        status=status,
        reason=reason.removeprefix(NOT_MODELLED) or None,
        reason_kind=reason_kind(verdict),
        kind=verdict.kind,
        code=None if status == "not_modelled" else "blueprint" if action else "edited",
        confidence=action.plan.confidence if action else None,
        accuracy=_accuracy(verdict),
        failures=[
            Failure(**dict(case), command=rerun.command(spec.name, case.name))
            for case in verdict.cases
            if case.failure is not None
        ],
        parameters=uses,
        agreement=Share(count=agreement.agreed, total=agreement.calls) if agreement else None,
        disagreements=agreement.disagreements if agreement else [],
        faults=tool_faults(draft.name, spec),
        estimated_tokens=estimate_tokens(spec),
    )


def _accuracy(verdict: ToolReport) -> dict[Origin, Share]:
    shares: dict[Origin, Share] = {}
    for case in verdict.cases:
        share = shares.setdefault(case.origin, Share())
        share.count += case.failure is None
        share.total += 1
    return shares
