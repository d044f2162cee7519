"""What the two stages' trainers have in common."""

from pathlib import Path
from typing import Any

import torch
from transformers import PrinterCallback


def arguments(kind: Any, checkpoints: Path, save_steps: int, seed: int, **more: Any) -> Any:
    has_gpu = torch.cuda.is_available()
    made = kind(
        output_dir=str(checkpoints),
        save_steps=save_steps,
        save_total_limit=1,
        seed=seed,
        use_cpu=not has_gpu,
        # The weights' own type, so that learning computes what sampling did.
        bf16=False,
        activation_checkpointing=has_gpu,
        activation_checkpointing_kwargs={"use_reentrant": False},
        dataloader_pin_memory=False,
        remove_unused_columns=False,
        logging_strategy="no",
        disable_tqdm=True,
        report_to="none",
        **more,
    )
    made._n_gpu = min(made.n_gpu, 1)  # Or else it would cut each tree in pieces, for several.
    return made


def run(trainer: Any, checkpoint: Path | None) -> None:
    trainer.remove_callback(PrinterCallback)
    trainer.train(resume_from_checkpoint=checkpoint and str(checkpoint))
