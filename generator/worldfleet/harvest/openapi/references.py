"""Follows `$ref`: within a document, to the files beside it and, if allowed, to other hosts."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.downloads import download, same_origin
from worldfleet.harvest.parsing import listed, mapping, parse_file, pointed_at
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.secrets import Secrets

REFERABLE = (".json", ".yaml", ".yml")
MAX_DOCUMENTS = 5000


class Unreachable(Exception):
    """A reference that leads nowhere. The message says which, and why."""


class References:
    def __init__(self, root: dict[str, Any], address: str, reading: Reading) -> None:
        self.root, self._address, self._reading = root, urldefrag(address).url, reading
        self._documents: dict[str, Any] = {self._address: root}

    def follow(self, node: Any) -> dict[str, Any]:
        """The object that `node` is, or that its chain of references ends in, under their other keys."""
        node, seen = mapping(node), set()
        while isinstance(reference := node.get("$ref"), str):
            if reference in seen:
                raise Unreachable(f"the reference {_shown(reference)} leads only to itself")
            seen.add(reference)
            node = mapping(self.target(reference)) | {key: node[key] for key in node if key != "$ref"}
        return mapping(node)

    def target(self, reference: str) -> Any:
        address, _, pointer = reference.partition("#")
        found = self._document(address) if address else self.root
        for step in unquote(pointer).split("/")[1:]:
            found = pointed_at(found, step)
        if found is None or pointer[:1] not in ("", "/"):
            raise Unreachable(f"the reference {_shown(reference)} names nothing")
        return found

    def _document(self, reference: str) -> Any:
        address = _joined(self._address, reference)
        if address not in self._documents:
            try:
                self._documents[address] = self._load(address)
                _make_absolute(self._documents[address], address)
            except BadInput as error:
                self._documents[address] = Unreachable(f"a reference was not followed: {error.line}")
        if isinstance(found := self._documents[address], Unreachable):
            raise found
        return found

    def _load(self, address: str) -> Any:
        parts, shown = urlsplit(address), Secrets().show_url(address)
        if len(self._documents) > MAX_DOCUMENTS:
            raise BadInput(f"there are more than {MAX_DOCUMENTS:,} files", "bundle them into one")
        if parts.scheme == "file" and self._address.startswith("file:") and not parts.netloc:
            path = Path(url2pathname(parts.path))
            outside = self._reading.within and not path.resolve().is_relative_to(self._reading.within)
            if outside or path.suffix.lower() not in REFERABLE or not path.is_file():
                raise BadInput(f"{path.name}: no such JSON or YAML file", "keep it beside the document")
            return parse_file(path)
        if parts.scheme not in ("http", "https"):
            raise BadInput(f"{shown}: is neither a file beside the document nor a URL", "bundle it in")
        own = same_origin(address, self._address)
        if not (own or self._reading.remote_refs):
            raise BadInput(f"{shown}: is on another host", "pass --remote-refs to fetch it")
        with TemporaryDirectory() as folder:
            headers, timeout = self._reading.headers if own else {}, self._reading.timeout
            path, _ = download(address, Path(folder), headers, timeout, roams=self._reading.remote_refs)
            try:
                return parse_file(path)
            except BadInput as error:
                raise BadInput(error.message.replace(str(path), shown), error.hint) from None


def _joined(address: str, reference: str) -> str:
    try:
        return urljoin(address, reference)
    except ValueError:
        return f"invalid:{reference}"


def _make_absolute(value: Any, address: str) -> None:
    """So that a part of this document means the same wherever it is inlined."""
    if isinstance(value, dict) and isinstance(value.get("$ref"), str):
        value["$ref"] = _joined(address, value["$ref"])
    for child in value.values() if isinstance(value, dict) else listed(value):
        _make_absolute(child, address)


def _shown(reference: str) -> str:
    """Without the folders of this machine, or a URL's secrets."""
    address, mark, pointer = reference.partition("#")
    return repr(f"{address.partition('?')[0].rpartition('/')[2]}{mark}{pointer}"[:120])
