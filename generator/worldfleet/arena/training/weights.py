"""Finding the weights that a user names, without loading them."""

import hashlib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.training import TRAINING, Training

ADAPTER_CONFIG, ADAPTER_WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
WHICH = "give a model's name on the Hugging Face hub, its folder, or a folder that `worldfleet train` wrote"


class _Adapter(BaseModel):
    base_model_name_or_path: str


def need_extra() -> None:
    for name in "torch", "transformers", "trl", "peft", "matplotlib":
        if not find_spec(name):
            hint = "in worldfleet's clone: pip install '.[train]'"
            raise BadInput(f"local weights need {name}, which is not installed", hint)


@dataclass(frozen=True)
class Weights:
    name: str
    base: str
    adapter: Path | None = None

    @classmethod
    def find(cls, name: str) -> Self:
        folder = Path(name)
        if not name or not folder.is_dir():
            if not name or folder.exists() or folder.is_absolute() or name.startswith("."):
                raise BadInput(f"--weights {name}: is not a folder", WHICH)
            return cls(name, name)
        if (folder / TRAINING).is_file():
            training = Training.read(folder / TRAINING)
            if not training.finished:
                raise BadInput(f"--weights {name}: its training is unfinished", "run that command again")
            folder /= training.last_stage
        if (config := folder / ADAPTER_CONFIG).is_file():
            try:
                base = _Adapter.model_validate_json(read_text(config)).base_model_name_or_path
            except ValidationError:
                raise BadInput(f"{config}: names no base model", "set base_model_name_or_path") from None
            return cls(name, base, folder)
        if not (folder / "config.json").is_file():
            raise BadInput(f"--weights {name}: holds no model", WHICH)
        return cls(name, str(folder.resolve()))

    @property
    def digest(self) -> str:
        """Tells apart what one folder held at different times. A whole model is too large to read."""
        digest = hashlib.sha256()
        if self.adapter:
            for path in sorted(self.adapter.glob("adapter_model.*")):
                digest.update(path.read_bytes())
        elif Path(self.base).is_dir():
            for path in sorted(
                one for one in Path(self.base).iterdir() if one.suffix in (".safetensors", ".bin")
            ):
                digest.update(f"{path.name} {path.stat().st_size} {path.stat().st_mtime_ns}".encode())
        else:
            digest.update(self.base.encode())
        return digest.hexdigest()[:16]
