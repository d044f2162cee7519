"""Which author guesses a spec's blueprint."""

from worldfleet.authors import rest, rules
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.spec import Spec


def infer(spec: Spec) -> Blueprint:
    return rest.infer(spec) if all(tool.http for tool in spec.tools) and spec.tools else rules.infer(spec)
