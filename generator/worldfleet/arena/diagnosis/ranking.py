"""Adding up findings by kind, tool and world."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from worldfleet.arena.estimates import wilson
from worldfleet.formats.diagnosis import Example, Finding, Weakness

_DOUBT = 10
"""Passed tasks that are added to each count before ranking, so that a few failures cannot lead."""
_EXAMPLES = 3


def rank(
    findings: Iterable[Finding],
    name_of: Callable[[Finding], str | None],
    exposed: Callable[[str], Collection[str]],
    attempts: Mapping[str, int],
    example_of: Callable[[Finding], Example],
) -> list[Weakness]:
    """`exposed` gives the tasks that could have failed by a name, and `attempts` each task's scored ones."""
    blamed = defaultdict(list)
    for finding in findings:
        if name := name_of(finding):
            blamed[name].append(finding)
    found = []
    for name, own in blamed.items():
        tasks = exposed(name)
        # Attempts at one task tend to go alike, so each task is one observation.
        failed = sum(1 / attempts[finding.task] for finding in own)
        low, high = wilson(failed / len(tasks), len(tasks))
        weakness = Weakness(
            name=name,
            failed=len(own),
            attempts=sum(attempts[task] for task in tasks),
            tasks=len(tasks),
            rate=round(failed / len(tasks), 6),
            low=round(low, 6),
            high=round(high, 6),
            weight=float(f"{wilson(failed / (len(tasks) + _DOUBT), len(tasks) + _DOUBT)[0]:.4g}"),
            kinds=dict(Counter(finding.kind for finding in own).most_common()),
            examples=[example_of(finding) for finding in _typical(own)],
        )
        found.append(weakness)
    return sorted(found, key=lambda one: (-one.weight, one.name))


def _typical(findings: Sequence[Finding]) -> list[Finding]:
    """One for each of the commonest ways of failing, and then others, each of another task."""
    ways = Counter((finding.kind, finding.tool) for finding in findings)
    places: Counter[object] = Counter()
    ordered = []
    for finding in {finding.task: finding for finding in findings}.values():
        places[way := (finding.kind, finding.tool)] += 1
        ordered.append(((places[way], -ways[way]), finding))
    return [finding for _, finding in sorted(ordered, key=lambda pair: pair[0])[:_EXAMPLES]]
