"""Turn real MCP specs into a fleet of stateful, tested MCP servers."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldfleet.api import (
        BadInput,
        Call,
        Change,
        Check,
        Episode,
        Finding,
        Invariant,
        Refusal,
        Result,
        Score,
        StoreError,
        Task,
        TaskEpisode,
        Tool,
        ToolFault,
        Verification,
        Violation,
        World,
        WorldfleetError,
        load,
        read_tasks,
        trl_environment,
    )

__all__ = [
    "BadInput",
    "Call",
    "Change",
    "Check",
    "Episode",
    "Finding",
    "Invariant",
    "Refusal",
    "Result",
    "Score",
    "StoreError",
    "Task",
    "TaskEpisode",
    "Tool",
    "ToolFault",
    "Verification",
    "Violation",
    "World",
    "WorldfleetError",
    "load",
    "read_tasks",
    "trl_environment",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Every command imports this module, and most need none of these.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("worldfleet.api"), name)


def __dir__() -> list[str]:
    return __all__
