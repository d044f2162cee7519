"""Sorts the reasons for dropping a tool into kinds, since their wording names its records and parameters."""

import re

from worldfleet.formats.report import ToolReport

NOT_MODELLED = "not modelled: "

_UNMODELLED = {
    "required_parameter": ("A required parameter cannot be honoured", r"cannot be honoured$"),
    "outside_data": ("Looks up outside data", r"^it looks up "),
    "computation": ("Computes an undefined result", r"^it computes "),
    "not_records": (
        "Does not work on records",
        r"stored records|no kind of record|does not say what it would do",
    ),
    "unclear_target": ("Unclear which record is meant", r"^it is not clear |names none$"),
    "underspecified": (
        "The spec says too little",
        r"the spec does not |nothing to change|^no tool makes or lists ",
    ),
    "output_schema": ("Does not fit its output schema", r"^its output schema "),
    "no_plan": (
        "The blueprint has no plan for it",
        r"^the blueprint |^it is new in the spec|^none of its cases",
    ),
    "other": ("Not modelled for another reason", r""),
}
_FAILED = {
    "does_not_compile": ("Does not compile", r"^does not compile"),
    "unusable_tests": ("A test file cannot be used", r"^has a test file"),
    "no_test": ("Has no test", r"^has no test"),
    "too_few_pass": ("Passes too few cases", r""),
}
LABELS = {kind: label for kind, (label, _) in (_UNMODELLED | _FAILED).items()}


def reason_kind(tool: ToolReport) -> str | None:
    if tool.kept:
        return None
    reason = tool.reason or ""
    kinds = _UNMODELLED if reason.startswith(NOT_MODELLED) else _FAILED
    reason = reason.removeprefix(NOT_MODELLED)
    return next(kind for kind, (_, pattern) in kinds.items() if re.search(pattern, reason))
