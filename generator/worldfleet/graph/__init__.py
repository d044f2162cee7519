"""What a world's tools do to its rows, and how one tool leads to another."""
