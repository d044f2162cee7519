"""worldfleet beside what a user would write by hand: see `docs/performance.md`. Linux only."""
