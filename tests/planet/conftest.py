from tests.planet.company import company, gated_company

__all__ = ["company", "gated_company"]
