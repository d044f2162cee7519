"""Replies kept on disk, so that the same request is paid for once."""

import hashlib
from pathlib import Path

from worldfleet.formats.writing import write_whole


class Cache:
    """One file a reply, so that any number of processes can share it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, request: str) -> str | None:
        try:
            return self._path(request).read_text("utf-8", "replace")
        except FileNotFoundError:
            return None

    def put(self, request: str, reply: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(self._path(request), reply)

    def _path(self, request: str) -> Path:
        return self._folder / f"{hashlib.sha256(request.encode()).hexdigest()}.json"
