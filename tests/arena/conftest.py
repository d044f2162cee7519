from tests.arena.chores import chores, digest
from tests.cli.conftest import run
from tests.fleet.office import gated_office, office

__all__ = ["chores", "digest", "gated_office", "office", "run"]
