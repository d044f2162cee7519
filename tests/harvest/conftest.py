from tests.harvest.harvesting import cli, host

__all__ = ["cli", "host"]
