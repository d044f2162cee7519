"""A loaded model, with its chat format."""

import os
from dataclasses import dataclass
from typing import Any, Self

import torch
import transformers
from peft import LoraConfig, PeftModel, get_peft_model

from worldfleet.arena.training.chat_format import ChatFormat
from worldfleet.arena.training.tree import takes
from worldfleet.arena.training.weights import WHICH, Weights
from worldfleet.formats.errors import BadInput
from worldfleet.formats.training import Recipe

_RANK = 16


@dataclass(frozen=True)
class Policy:
    model: Any
    chat: ChatFormat
    context: int
    """The most tokens in one conversation."""

    @classmethod
    def of(cls, model: Any, tokenizer: Any, context: int | None = None) -> Self:
        if not takes(model, "logits_to_keep"):
            kind = model.config.model_type
            raise BadInput(f"a {kind} model cannot give the logits of chosen tokens", "use a newer kind")
        own = getattr(model.config.get_text_config(), "max_position_embeddings", tokenizer.model_max_length)
        return cls(
            model, ChatFormat(tokenizer, model.generation_config.eos_token_id), min(own, context or own)
        )


def load_frozen(weights: Weights) -> Policy:
    model, tokenizer = _load(weights, is_trainable=False)
    return Policy.of(model.merge_and_unload() if weights.adapter else model, tokenizer)


def load_trainable(weights: Weights, recipe: Recipe) -> Policy:
    """An adapter that the weights have goes on learning, at its own rank."""
    model, tokenizer = _load(weights, is_trainable=True)
    if not weights.adapter:
        transformers.set_seed(recipe.seed)
        lora = LoraConfig(task_type="CAUSAL_LM", r=_RANK, lora_alpha=2 * _RANK, target_modules="all-linear")
        model = get_peft_model(model, lora)
    return Policy.of(model, tokenizer, recipe.context)


def _load(weights: Weights, *, is_trainable: bool) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if torch.cuda.is_available():
        device, dtype = "cuda:0", torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
    else:
        device, dtype = "cpu", torch.float32
        # Or else each layer copies its whole cache for each head, at every token.
        os.environ.setdefault("TRANSFORMERS_SDPA_FORCE_GQA", "1")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(weights.base, trust_remote_code=False)
        model = transformers.AutoModelForCausalLM.from_pretrained(
            weights.base, dtype=dtype, device_map=device, trust_remote_code=False
        )
        if weights.adapter:
            model = PeftModel.from_pretrained(model, weights.adapter, is_trainable=is_trainable)
    except Exception as error:  # Each file has a reader of its own, with errors of its own.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise BadInput(f"--weights {weights.name}: cannot be loaded: {cause}", WHICH) from None
    return model, tokenizer
