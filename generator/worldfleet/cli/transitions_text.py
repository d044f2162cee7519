"""Shows a world model's score."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from worldfleet.arena.transitions.figures import MEASURES
from worldfleet.cli.columns import aligned
from worldfleet.cli.eval_text import percent
from worldfleet.formats.counting import counted

_TOOLS, _LISTED = 8, 5


def describe(summary: dict[str, Any]) -> str:
    pending = f", {summary['pending']:,} not asked" if summary["pending"] else ""
    headline = (
        f"{summary['model']} on {counted(summary['transitions'], 'transition')}:"
        f" {summary['scored']:,} scored, {counted(len(summary['errors']), 'error')}{pending}"
    )
    mistakes = [f"{one['id']} {one['tool']}: {one['message']}" for one in summary["mistakes"]]
    causes = Counter(one["message"] for one in summary["errors"]).most_common()
    errors = [f"{number:,}: {cause}" for cause, number in causes]
    parts = [
        [headline],
        _table(summary),
        _listed("Mistakes", mistakes),
        _listed("Errors, not scored", errors),
    ]
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def _table(summary: dict[str, Any]) -> Iterator[str]:
    if not summary["scored"]:
        return
    tools = sorted(
        summary["by_tool"].items(), key=lambda pair: _wrong_and_all(pair[1]["exact"]), reverse=True
    )
    groups = [
        ("all", summary["overall"]),
        *((f"baseline: {name}", one["overall"]) for name, one in summary["baselines"].items()),
        *((f"{kind}s", rates) for kind, rates in summary["by_kind"].items()),
        *tools[:_TOOLS],
    ]
    rows = [["", "calls", "exact (95%)", *MEASURES[1:]]]
    for name, rates in groups:
        exact = rates["exact"]
        shares = [f"{percent(rates[one]['value'])}%" if one in rates else "-" for one in MEASURES]
        interval = f"({percent(exact['low'])}-{percent(exact['high'])})"
        rows.append([name, f"{exact['count']:,}", f"{shares[0]:>6} {interval:12}", *shares[1:]])
    yield from aligned(rows, right=range(1, len(rows[0])))
    if len(tools) > _TOOLS:
        yield f"Of {len(tools):,} tools, these had most mistakes. --json has all, and every interval."


def _wrong_and_all(rate: dict[str, float]) -> tuple[int, float]:
    return round((1 - rate["value"]) * rate["count"]), rate["count"]


def _listed(title: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield title
        yield from (f"  {line}" for line in lines[:_LISTED])
    if len(lines) > _LISTED:
        yield f"  and {len(lines) - _LISTED:,} more: see --json"
