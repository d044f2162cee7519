from tests.arena.transitions.shop import saas

__all__ = ["saas"]
