"""The catalog of harvested servers, and the taxonomy that sorts them."""
