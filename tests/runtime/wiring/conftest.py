from tests.runtime.wiring.firm import firm, make

__all__ = ["firm", "make"]
