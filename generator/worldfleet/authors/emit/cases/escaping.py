"""A spec's own `${…}`, in a parameter's name or an enum's value, is text and no placeholder."""

import re
from typing import Any

from worldfleet.formats.cases import Case, Step
from worldfleet.runtime.placeholders import PLACEHOLDER

_FILLED = ("args", "values", "result", "has", "lacks", "shown")


def escaped(case: Case) -> Case:
    """With `$${` wherever what looks like a placeholder names nothing that the case saves."""
    saves = tuple(f"{step.save}." for step in case.steps if step.save)

    def escape(match: re.Match[str]) -> str:
        return match[0] if match[1] is None or f"{match[1]}.".startswith(saves) else f"${match[0]}"

    def within(value: Any) -> Any:
        if isinstance(value, dict):
            return {within(key): within(item) for key, item in value.items()}
        if isinstance(value, list):
            return [within(item) for item in value]
        return PLACEHOLDER.sub(escape, value) if isinstance(value, str) else value

    def step_of(step: Step) -> Step:
        parts = {name: within(getattr(step, name)) for name in _FILLED if name in step.model_fields_set}
        if step.changes:
            parts["changes"] = [one.model_copy(update={"values": within(one.values)}) for one in step.changes]
        return step.model_copy(update=parts)

    return case.model_copy(update={"steps": [*map(step_of, case.steps)]})
