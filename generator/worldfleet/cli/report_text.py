"""A tool-quality report for the terminal."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from worldfleet.build.report.model import (
    STATUS_LABELS,
    USE_LABELS,
    Bar,
    Failure,
    Quality,
    ServiceQuality,
    Share,
    Summary,
    ToolQuality,
    percent,
)
from worldfleet.cli.columns import aligned
from worldfleet.cli.verdicts import describe_call
from worldfleet.formats.counting import counted

_IN_DETAIL = 3
"""With more services than this, each gets one line."""
_FAILURES_OF_MANY = 10
_WRAP = 96
_BAR_WIDTH = 24
_BLANK = "-"


def describe(quality: Quality) -> str:
    services, total = quality.services, quality.summary
    if len(services) <= _IN_DETAIL:
        sections = [section for service in services for section in _service(service)]
    else:
        sections = [_overview(services), _some_failures(services)]
    if len(services) > 1:
        sections.append([counted(len(services), "service"), *_totals(total)])
    sections += [
        _chart("Funnel", total.funnel, total.tools),
        _chart("Why tools were dropped", total.reasons),
        _chart("Faults of the spec, by the tools or services that have each", total.faults),
    ]
    if list(total.accuracy) == ["blueprint"] and not total.agreement:
        sections.append(["Every case comes from the code's own blueprint, so none checks the real service."])
    if len(services) > _IN_DETAIL:
        sections.append(["For each tool: `worldfleet report` on one service or source, or --html FILE."])
    # A spec's text may hold line breaks, and must not pass for lines of ours.
    return "\n\n".join("\n".join(line.replace("\n", "\\n") for line in lines) for lines in sections if lines)


def _service(service: ServiceQuality) -> list[list[str]]:
    origin = f", from {service.source}" if service.source else ""
    notes = [f"  note: {note}" for note in service.notes]
    return [
        [service.name + origin, *_totals(service.summary), *notes],
        _tool_table(service),
        _titled("Dropped", _dropped(service.tools)),
        _titled("Failing cases", _failures(service.tools)),
        _titled("Unlike the recording", _disagreements(service.tools)),
        _titled("Parameters not known to be honoured", _unhonoured(service.tools)),
        _titled("Wrong with the spec", _faults(service)),
    ]


def _titled(title: str, lines: Iterator[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return [title, *body] if body else []


def _totals(summary: Summary) -> list[str]:
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in summary.kinds.items())
    kept = Share(count=summary.statuses["kept"], total=summary.tools)
    rows = [("tools kept", f"{kept}: {kinds}" if kinds else kept)]
    rows += [(f"{origin} cases passed", share) for origin, share in summary.accuracy.items()]
    rows += [("mutants caught", summary.mutants)] if summary.mutants else []
    rows += [("recorded calls agreed", summary.agreement)] if summary.agreement else []
    if uses := ", ".join(f"{count:,} {USE_LABELS[use]}" for use, count in summary.parameters.items()):
        rows.append(("parameters", uses))
    rows.append(("spec size", f"about {counted(summary.estimated_tokens, 'token')} (an estimate)"))
    return _table([[label, str(value)] for label, value in rows], left=2)


def _table(rows: Sequence[Sequence[str]], *, left: int) -> list[str]:
    """The first `left` columns are text, and the rest figures. One with only a heading is left out."""
    columns = [one for at, one in enumerate(zip(*rows, strict=True)) if at < left or set(one[1:]) != {_BLANK}]
    return [f"  {line}" for line in aligned([*zip(*columns, strict=True)], right=range(left, len(columns)))]


def _ratio(share: Share | None) -> str:
    return f"{share.count}/{share.total}" if share and share.total else _BLANK


def _tool_table(service: ServiceQuality) -> list[str]:
    rows = [["tool", "status", "kind", "cases", "mutants", "honoured", "agreed", "confidence"]]
    for tool in service.tools:
        honoured = Share(count=len(tool.having("honoured")), total=len(tool.parameters))
        figures = (
            tool.cases,
            tool.mutants.caught if tool.mutants else None,
            honoured if tool.code == "blueprint" else None,
            tool.agreement,
        )
        sure = (tool.code or _BLANK) if tool.confidence is None else f"{tool.confidence:.2f}"
        rows.append([tool.name, STATUS_LABELS[tool.status], tool.kind or _BLANK, *map(_ratio, figures), sure])
    return _table(rows, left=3)


def _dropped(tools: Sequence[ToolQuality]) -> Iterator[str]:
    for tool in tools:
        if tool.reason:
            renamed = tool.function not in (None, tool.name)
            yield f"{tool.name}{f' (function {tool.function})' * renamed}: {tool.reason}"


def _failures(tools: Sequence[ToolQuality]) -> Iterator[str]:
    for tool in tools:
        for failure in tool.failures:
            yield from _failure(tool.name, failure)


def _failure(place: str, failure: Failure) -> Iterator[str]:
    yield f"{place}: {failure.name} ({failure.origin})"
    yield f"  {failure.failure}"
    if failure.call:
        yield f"  call: {describe_call(failure.call.tool, failure.call.arguments)}"
    yield f"  again: {failure.command}"


def _disagreements(tools: Sequence[ToolQuality]) -> Iterator[str]:
    for tool in tools:
        for one in tool.disagreements:
            yield f"call {one.number}: {describe_call(tool.name, one.arguments)}"
            yield f"  {one.difference}"


def _unhonoured(tools: Sequence[ToolQuality]) -> Iterator[str]:
    return _grouped(
        (tool.name, f"{label}: {', '.join(paths)}")
        for use, label in USE_LABELS.items()
        for tool in tools
        if use != "honoured" and (paths := tool.having(use))
    )


def _faults(service: ServiceQuality) -> Iterator[str]:
    yield from (fault.message for fault in service.faults)
    yield from _grouped((tool.name, fault.message) for tool in service.tools for fault in tool.faults)


def _grouped(findings: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Each finding once, and below it the tools that it is true of."""
    having: defaultdict[str, list[str]] = defaultdict(list)
    for tool, finding in findings:
        having[finding].append(tool)
    for finding, names in having.items():
        yield finding
        yield from wrap(
            f"in {', '.join(names)}",
            _WRAP,
            initial_indent="  ",
            subsequent_indent="     ",
            break_long_words=False,
            break_on_hyphens=False,
        )


def _overview(services: Sequence[ServiceQuality]) -> list[str]:
    rows = [["service", "", "kept", "cases", "mutants", "agreed", "tokens"]]
    for service in services:
        own = service.summary
        kept = Share(count=own.statuses["kept"], total=own.tools)
        shares = [share.percent if share else _BLANK for share in (own.mutants, own.agreement)]
        bar = _bar(kept.count, kept.total, _BAR_WIDTH // 2)
        rows.append(
            [service.name, bar, _ratio(kept), _ratio(own.cases), *shares, f"~{own.estimated_tokens:,}"]
        )
    return _table(rows, left=2) + [f"  note: {one.name}: {note}" for one in services for note in one.notes]


def _some_failures(services: Sequence[ServiceQuality]) -> list[str]:
    failures = [
        (f"{service.name}: {tool.name}", failure)
        for service in services
        for tool in service.tools
        for failure in tool.failures
    ]
    shown = failures[:_FAILURES_OF_MANY]
    title = "Failing cases" + (f" (the first {len(shown)} of {len(failures):,})" if shown != failures else "")
    return _titled(title, (line for place, failure in shown for line in _failure(place, failure)))


def _chart(title: str, bars: Sequence[Bar], whole: int = 0) -> list[str]:
    if not bars:
        return []
    longest = max(bar.count for bar in bars)
    rows = [
        [bar.label, _bar(bar.count, longest, _BAR_WIDTH, track=bool(whole)), f"{bar.count:,}"]
        + ([percent(bar.count, whole)] if whole else [])
        for bar in bars
    ]
    return [title, *_table(rows, left=2)]


def _bar(count: int, total: int, width: int, *, track: bool = True) -> str:
    """Never empty or full unless the count is."""
    filled = width * count // max(total, 1) or min(count, 1)
    full, empty = "█░" if (sys.stdout.encoding or "").lower().startswith("utf") else "#."
    return full * filled + (empty if track else " ") * (width - filled)
