"""What generating or gating services came to."""

from collections.abc import Callable
from dataclasses import dataclass, field

from worldfleet.formats.report import Report, ToolReport
from worldfleet.formats.spec import Skipped

Progress = Callable[[int, int], None]
"""Is told how many services are done, and how many there are."""


@dataclass(frozen=True)
class Placed:
    """Rows of the user's data that went into a table."""

    source: str
    table: str
    rows: int
    columns: dict[str, str]
    """The column that each heading became."""


@dataclass(frozen=True)
class Built:
    """A service whose files and report are in the workspace."""

    name: str
    report: Report
    preserved: list[str] = field(default_factory=list)
    """The user's edited and added files, which generating left alone."""
    notes: list[str] = field(default_factory=list)
    """Whatever else the user should know, a sentence each."""
    placed: list[Placed] = field(default_factory=list)
    unplaced: list[Skipped] = field(default_factory=list)
    """The data that it was offered, and has no table for."""

    @property
    def kept(self) -> list[ToolReport]:
        return [tool for tool in self.report.tools if tool.kept]

    @property
    def failures(self) -> int:
        """Failing cases, and test files that cannot be run."""
        return sum(len(tool.cases) - tool.passed for tool in self.report.tools) + len(self.report.strays)


@dataclass(frozen=True)
class Outcome:
    services: list[Built]
    """Those that kept nothing too."""
    skipped: list[Skipped]
    faulted: bool = False
    """Whether something was skipped through no fault of its own."""

    @property
    def servable(self) -> list[str]:
        return [service.name for service in self.services if service.kept]
