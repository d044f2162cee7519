"""The shell commands that reproduce a failing case."""

import os
import shlex
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.git import Repository, as_repository
from worldfleet.harvest.secrets import MASK
from worldfleet.harvest.targets import Command, locate

_SCRATCH = ".worldfleet/scratch"


@dataclass(frozen=True)
class Rerun:
    """How to get at one service's cases, from the folder in which the report was made."""

    service: str
    workspace: str
    generate: tuple[str, ...] = ()
    """The arguments that make the service again, where its workspace was a temporary one."""

    def command(self, tool: str, case: str) -> str:
        place = [] if self.workspace == "." else ["--workspace", self.workspace]
        # A control character would not survive being shown, so such a case is run with the tool's others.
        only = ["--case", case] if case.isprintable() else []
        test = shlex.join(["worldfleet", "test", self.service, *place, "--tool", tool, *only])
        # Not `&&`: generating exits with 1 when nothing is kept, and the case can still be run.
        return (
            f"{shlex.join(['worldfleet', 'generate', *self.generate, *place])}; {test}"
            if self.generate
            else test
        )


def reruns(
    specs: Sequence[Spec],
    sources: Sequence[str],
    headers: Mapping[str, str],
    env: Mapping[str, str],
    workspace: str = ".",
) -> dict[str, Rerun]:
    """For services made from `sources`. Each names only its own source, where that can be told."""
    everything: list[str] = []
    candidates: defaultdict[str, list[str]] = defaultdict(list)
    options: list[str] = []
    for source in dict.fromkeys(sources):
        if os.path.exists(source):  # noqa: PTH110  # Path raises on a long command
            everything.append(_operand(source))
            for path in (Path(source), *Path(source).rglob("*")):
                candidates[path.name].append(_operand(str(path)))
        elif isinstance(repository := as_repository(source), Repository):
            everything.append("git+" * ("://" in repository.shown) + repository.place)
        elif not isinstance(live := locate(source, headers, env), Skipped):
            # A command needs its folders, which `shown` leaves out with the secrets.
            is_command = isinstance(live.target, Command)
            harmless = is_command and MASK not in live.shown and live.secrets.scrub(source) == source
            everything.append(source if harmless else "cmd:" * is_command + live.shown)
            candidates[live.shown].append(everything[-1])
            options = [word for name in headers for word in ("--header", f"{name}: {MASK}")]
            options += [word for name in env for word in ("--env", name)]

    uses = Counter(spec.source for spec in specs)
    found = {}
    for spec in specs:
        own = candidates[spec.source]
        if not own and any(source.startswith("catalog:") for source in sources):
            # Only this workspace has the catalog.
            found[spec.name] = Rerun(spec.name, workspace, (f"catalog:{spec.name}",))
            continue
        words = [*own, "--name", spec.name] if len(own) == uses[spec.source] == 1 else everything
        found[spec.name] = Rerun(spec.name, _SCRATCH, (*words, *options, "--force"))
    return found


def _operand(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path
