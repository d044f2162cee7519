"""The self-evolving arena: `loop` plays the rounds, on worlds from `stock` and tasks from `supply`."""
