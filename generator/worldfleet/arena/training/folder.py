"""Keeping a training on disk, so that it can be resumed however it ended."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from worldfleet.arena.resuming import claimed, resumes
from worldfleet.arena.training.weights import ADAPTER_CONFIG, ADAPTER_WEIGHTS
from worldfleet.formats.errors import BadInput
from worldfleet.formats.training import PLOT, TRAINING, Point, Stage, Training
from worldfleet.formats.writing import replacing, write_whole

Watch = Callable[[Point, int], None]
"""Is given each step, and how many its stage has."""


class Folder:
    def __init__(self, path: Path, training: Training, watch: Watch) -> None:
        self.path, self.training, self._watch = path, training, watch

    def checkpoints(self, stage: Stage) -> Path:
        return self.path / "checkpoints" / stage

    def steps_kept(self, stage: Stage) -> int:
        updates = self.training.recipe.updates_per_step if stage == "grpo" else 1
        return max(self._whole(stage), default=0) // updates

    def resume(self, stage: Stage) -> Path | None:
        """The last checkpoint. What was done after it is forgotten."""
        last, steps = self._last(stage), self.steps_kept(stage)
        for other in set(self.checkpoints(stage).glob("checkpoint-*")) - {last}:
            shutil.rmtree(other)
        self.training.curve = [one for one in self.training.curve if one.stage != stage or one.step <= steps]
        return last

    def leave_out(self, reasons: dict[str, str], noun: str, *, is_all: bool) -> None:
        if is_all:
            name, reason = next(iter(reasons.items()))
            raise BadInput(f"no {noun} can be trained on", f"for one, {name}: {reason}")
        self.training.left_out |= reasons

    def record(self, point: Point, total: int) -> None:
        self.training.curve.append(point)
        self.save()
        self._watch(point, total)

    def has_adapter(self, stage: Stage) -> bool:
        return (self.path / stage / ADAPTER_WEIGHTS).is_file()

    def publish(self, stage: Stage) -> None:
        """Makes the last checkpoint the stage's adapter."""
        last = self.resume(stage)
        assert last, "a trainer saves its last step"
        (self.path / stage).mkdir(exist_ok=True)
        for name in ADAPTER_CONFIG, ADAPTER_WEIGHTS:
            with replacing(self.path / stage / name) as draft:
                shutil.copyfile(last / name, draft)

    def save(self) -> None:
        write_whole(self.path / TRAINING, self.training.to_json())

    def _last(self, stage: Stage) -> Path | None:
        whole = self._whole(stage)
        return whole[max(whole)] if whole else None

    def _whole(self, stage: Stage) -> dict[int, Path]:
        """The trainer writes its state last, so a checkpoint that a kill cut short has none."""
        found = {}
        for state in self.checkpoints(stage).glob("checkpoint-*/trainer_state.json"):
            with suppress(ValueError):
                found[json.loads(state.read_bytes())["global_step"]] = state.parent
        return found


@contextmanager
def opened(path: Path, wanted: Training, watch: Watch) -> Iterator[Folder]:
    """Starts that training in the folder, or resumes it."""
    with claimed(path, TRAINING, "a training"):
        folder = Folder(path, wanted, watch)
        if (path / TRAINING).exists():
            earlier = Training.read(path / TRAINING)
            # It may end sooner than was first asked, but not before where it is.
            old = _settings(earlier) | {"steps": Folder(path, earlier, watch).steps_kept("grpo")}
            if resumes(
                path, "a training", old, _settings(wanted), may_grow={"steps"}, has_work=bool(earlier.curve)
            ):
                wanted.curve, wanted.left_out = earlier.curve, earlier.left_out
        folder.save()
        try:
            yield folder
        finally:
            if wanted.curve:
                from worldfleet.arena.training.plot import draw

                draw(wanted.curve, path / PLOT)


def _settings(training: Training) -> dict[str, Any]:
    digests = training.model_dump(include={"weights_digest", "tasks_digest", "examples_digest"})
    return digests | training.recipe.model_dump()
