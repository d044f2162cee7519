"""Tasks: synthesis, proof and scoring."""
