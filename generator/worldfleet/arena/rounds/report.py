"""One or several arenas as one HTML page that needs nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from worldfleet.arena.resuming import spelled, worded
from worldfleet.arena.rounds import plots, wording
from worldfleet.arena.rounds.scores import Entry, compare
from worldfleet.formats.arena import Results
from worldfleet.formats.counting import counted


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    image: str


def render_report(arenas: Mapping[str, Results]) -> str:
    """By their names. Text is escaped; and should that ever fail, the policy runs and loads nothing."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "rate": wording.rate,
        "points": wording.points,
        "spelled": spelled,
        "worded": worded,
    }
    environment.globals |= {"counted": counted, "outcome": wording.outcome, "charts": _charts}
    template = environment.from_string(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    entries = compare(arenas) if len(arenas) > 1 else []
    return template.render(arenas=arenas, entries=entries, comparison=list(_comparison(entries)))


def _comparison(entries: list[Entry]) -> Iterator[Chart]:
    if entries:
        gains = {f"{one.name}\n{counted(one.worlds, 'world')}": one.gain for one in entries}
        yield Chart(
            "Gain of each arena", "Its targeted arm, after its last round.", plots.intervals(gains, "Points")
        )
    if leads := {one.name: one.over_first for one in entries if one.over_first}:
        note = "Task by task, for those with the same held-out set."
        yield Chart(f"Lead over {entries[0].name}", note, plots.intervals(leads, "Points"))


def _charts(results: Results) -> Iterator[Chart]:
    rounds = results.rounds
    yield Chart("Held-out score", "With 95% intervals.", plots.held_out(results))
    if leads := {f"Round {one.number}": one.lead for one in rounds if one.lead}:
        note = "Task by task. A line that crosses zero leaves the question open."
        yield Chart("Targeted less control", note, plots.intervals(leads, "Points on the held-out set"))
    if any(arm.rewards for one in rounds for arm in one.arms.values()):
        note = "On each arm's own tasks, so the two are not comparable."
        yield Chart("Reward in training", note, plots.rewards(results))
    runs = {"Before": results.before}
    runs |= {f"Round {one.number}, {name}": arm.held_out for one in rounds for name, arm in one.arms.items()}
    if any(run.kinds for run in runs.values()):
        yield Chart("How held-out tasks fail", "Shown here, and never used to aim.", plots.failures(runs))
