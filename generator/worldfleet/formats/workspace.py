"""Where things are in a workspace, and a service's files as one value."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import check_found
from worldfleet.formats.service import Service
from worldfleet.formats.spec import Spec

_PACKAGE = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def builtin(cls) -> Self:
        """The examples that ship in the wheel; in a checkout, the repository itself."""
        shipped = _PACKAGE / "builtin"
        return cls(shipped if shipped.is_dir() else _PACKAGE.parents[1])

    @property
    def state(self) -> Path:
        """Caches and journals."""
        return self.root / ".worldfleet"

    @property
    def frozen(self) -> Path:
        """The starting rows of exported worlds."""
        return self.root / "bases"

    def service_folder(self, name: str) -> Path:
        return self.root / "servers" / name

    def tests_folder(self, name: str) -> Path:
        return self.root / "tool_tests" / name

    def manifest_path(self, name: str) -> Path:
        return self.root / "manifests" / f"{name}.yaml"

    def services(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob("servers/[!.]*/service.yaml"))

    def manifests(self) -> list[str]:
        return sorted(path.stem for path in self.root.glob("manifests/*.yaml"))


@dataclass(frozen=True)
class Draft:
    """The files that decide what a service does, by their paths within a workspace."""

    name: str
    files: Mapping[str, str]

    def __post_init__(self) -> None:
        check_found(self.name, "servers")

    @classmethod
    def read(cls, workspace: Workspace, name: str) -> Self:
        folder = workspace.service_folder(name)
        paths = [folder / file for file in ("spec.json", "service.yaml", "schema.sql", "tools.py")]
        for path in paths:
            if not path.is_file():
                raise BadInput(f"{path}: no such file", "restore it, or generate the service again")
        # With the blueprint among them, correcting it makes the report stale, and the rest follows.
        paths += [*folder.glob("blueprint.yaml"), *folder.glob("recording.jsonl")]
        paths += [*folder.glob("data/*.jsonl"), *workspace.tests_folder(name).glob("*.yaml")]
        return cls(name, {path.relative_to(workspace.root).as_posix(): read_text(path) for path in paths})

    def path(self, file: str) -> str:
        return f"servers/{self.name}/{file}"

    def text(self, file: str) -> str:
        return self.files[self.path(file)]

    def under(self, folder: str) -> dict[str, str]:
        return {path: text for path, text in sorted(self.files.items()) if path.startswith(f"{folder}/")}

    @property
    def tests(self) -> dict[str, str]:
        return self.under(f"tool_tests/{self.name}")

    @property
    def data(self) -> dict[str, str]:
        """Fixed rows: `data/TABLE.jsonl`."""
        return self.under(self.path("data"))

    @cached_property
    def spec(self) -> Spec:
        return Spec.parse(self.text("spec.json"), self.path("spec.json"))

    @cached_property
    def service(self) -> Service:
        return Service.parse(self.text("service.yaml"), self.path("service.yaml"))

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256()
        for path, text in sorted(self.files.items()):
            digest.update(f"{path}\0{text}\0".encode())
        return digest.hexdigest()
