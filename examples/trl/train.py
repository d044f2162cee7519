"""GRPO on worldfleet's tasks from a TRL script of your own, with a second reward for being brief.

python train.py TASKS MODEL OUT [STEPS]
"""

import sys

import torch
from peft import LoraConfig
from trl import GRPOConfig, GRPOTrainer

import worldfleet


def brevity(trajectory, reward, **_):
    """A fault has no reward, and must get none here, or it would move its group's baseline."""
    return [
        None if score is None else -0.01 * len(one["turns"])
        for one, score in zip(trajectory, reward, strict=True)
    ]


def main(tasks, model, out, steps="100"):
    environment = worldfleet.trl_environment(tasks, max_turns=8, max_reply_tokens=128)
    environment["reward_funcs"].append(brevity)
    config = GRPOConfig(
        out,
        max_steps=int(steps),
        num_generations=8,
        per_device_train_batch_size=8,
        learning_rate=2e-5,
        epsilon_high=0.28,
        scale_rewards="none",
        bf16=torch.cuda.is_available(),
    )
    lora = LoraConfig(task_type="CAUSAL_LM", target_modules="all-linear")
    trainer = GRPOTrainer(model, args=config, peft_config=lora, **environment)
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(*sys.argv[1:])
