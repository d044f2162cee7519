"""Tasks that a model rewords or writes. Each goes through the same proof as any other."""
