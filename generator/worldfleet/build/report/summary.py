"""Totals over any number of tools."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from worldfleet.build.report import faults, reasons
from worldfleet.build.report.model import Bar, Fault, Share, Status, Summary, ToolQuality, Use
from worldfleet.formats.cases import Origin
from worldfleet.formats.report import Kind


def summarise(tools: Sequence[ToolQuality], service_faults: Iterable[Fault]) -> Summary:
    """Cases count for every tool; mutants and parameters only for those that are served."""
    kept = [tool for tool in tools if tool.status == "kept"]
    statuses, kinds = Counter(tool.status for tool in tools), Counter(tool.kind for tool in kept)
    uses = Counter(use for tool in kept for use in tool.parameters.values())
    accuracy = {origin: Share.sum(tool.accuracy.get(origin) for tool in tools) for origin in get_args(Origin)}
    mutants = Share.sum(tool.mutants.caught for tool in kept if tool.mutants)
    agreement = Share.sum(tool.agreement for tool in tools)
    faulty = Counter(kind for tool in tools for kind in {fault.kind for fault in tool.faults})
    faulty.update(fault.kind for fault in service_faults)
    return Summary(
        tools=len(tools),
        statuses={status: statuses[status] for status in get_args(Status)},
        clean=Share(count=sum(tool.clean for tool in tools), total=len(tools)),
        kinds={kind: kinds[kind] for kind in get_args(Kind) if kinds[kind]},
        accuracy={origin: share for origin, share in accuracy.items() if share.total},
        mutants=mutants if mutants.total else None,
        agreement=agreement if agreement.total else None,
        parameters={use: uses[use] for use in get_args(Use) if uses[use]},
        estimated_tokens=sum(tool.estimated_tokens for tool in tools),
        funnel=_funnel(tools),
        reasons=_bars(Counter(tool.reason_kind for tool in tools if tool.reason_kind), reasons.LABELS),
        faults=_bars(faulty, faults.LABELS),
    )


def _funnel(tools: Sequence[ToolQuality]) -> list[Bar]:
    modelled = [tool for tool in tools if tool.status != "not_modelled"]
    compiled = [tool for tool in modelled if tool.reason_kind != "does_not_compile"]
    tested = [tool for tool in compiled if tool.reason_kind not in ("no_test", "unusable_tests")]
    stages = [
        ("listed", "In the spec", tools),
        ("modelled", "Modelled", modelled),
        ("compiled", "Compile", compiled),
        ("tested", "Have tests", tested),
        ("kept", "Kept", [tool for tool in tested if tool.status == "kept"]),
        ("clean", "Pass every case", [tool for tool in tested if tool.clean]),
    ]
    return [Bar(kind=kind, label=label, count=len(left)) for kind, label, left in stages]


def _bars(counts: Counter[str], labels: Mapping[str, str]) -> list[Bar]:
    ranked = sorted(counts, key=lambda kind: (-counts[kind], kind))
    return [Bar(kind=kind, label=labels[kind], count=counts[kind]) for kind in ranked]
