"""An arena's figures and outcome in words, for the report and the terminal alike."""

from worldfleet.formats.arena import Interval, Results
from worldfleet.formats.counting import counted


def rate(one: Interval) -> str:
    return f"{one.value:.0%} ({one.low * 100:.0f} to {one.high * 100:.0f})"


def points(one: Interval) -> str:
    return f"{_signed(one.value)} ({_signed(one.low)} to {_signed(one.high)})"


def _signed(share: float) -> str:
    """Only zero is 0, since the side on which an interval ends decides what is claimed."""
    return f"{share * 100:+.{'1g' if abs(share) < 0.01 else '0f'}}" if share else "0"


def outcome(results: Results) -> list[str]:
    """It claims a difference only where the interval leaves out zero."""
    if not results.rounds:
        return [f"Before training, the model passes {rate(results.before.rate)} of the held-out tasks."]
    last = results.rounds[-1]
    gain = last.arms["targeted"].gain
    lines = [
        f"After {counted(last.number, 'round')}, the targeted arm {_stands(gain)} its starting weights:"
        f" {points(gain)} points on {counted(gain.tasks, 'held-out task')}."
    ]
    if last.lead:
        lines.append(f"It {_stands(last.lead)} the control: {points(last.lead)} points.")
    return lines


def _stands(one: Interval) -> str:
    return "is ahead of" if one.low > 0 else "is behind" if one.high < 0 else "cannot be told from"
