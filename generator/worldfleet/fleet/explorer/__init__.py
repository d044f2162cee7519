"""The explorer: the page in `page/`, and the routes from which it gets its data."""
