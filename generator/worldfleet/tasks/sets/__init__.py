"""Task sets: proving those that people write, splitting them, and exporting them."""
