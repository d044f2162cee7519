"""What a manifest adds to its services: links, a prepared seed, reactions, invariants and the handbook."""
