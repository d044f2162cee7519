"""Playing a recording of the real server on its twin."""
