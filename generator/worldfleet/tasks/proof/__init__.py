"""No task is admitted without its proof: see `docs/scoring.md`."""
