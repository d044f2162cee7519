"""Serves this service over stdio, from any working folder."""

from pathlib import Path

from worldfleet.cli.main import main

if __name__ == "__main__":
    folder = Path(__file__).resolve().parent
    main(["stdio", folder.name, "--workspace", str(folder.parents[1])])
