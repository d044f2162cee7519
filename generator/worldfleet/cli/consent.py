"""Asking before anything that a harvested file names is run or contacted."""

import sys
from collections.abc import Sequence

from worldfleet.cli.output import tell
from worldfleet.harvest.reading import Proposal


def ask(proposals: Sequence[Proposal], *, agreed: bool) -> bool:
    """The list is shown in any case, so that a log says what ran."""
    servers = "this server" if len(proposals) == 1 else f"these {len(proposals)} servers"
    tell(f"To list the tools of {servers}, worldfleet would:")
    width = min(max(len(proposal.name) for proposal in proposals), 30)
    for name, action in proposals:
        # A line break could pass part of a command off as another server's line.
        tell(f"  {name:<{width}}  {action}".replace("\n", "\\n"))
    if agreed or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return agreed
    print("Commands run with your rights. Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
