"""Planet with a model: the job of a world, from its plan through its services to its wiring."""
