"""Models of everything that is on disk, and the errors that reading it can raise."""
