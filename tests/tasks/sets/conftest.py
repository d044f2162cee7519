from tests.tasks.sets.ledger import home_of_ledger, ledger, prove, prover, run

__all__ = ["home_of_ledger", "ledger", "prove", "prover", "run"]
