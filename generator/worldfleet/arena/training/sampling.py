"""Playing rollouts side by side."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import torch

from worldfleet.arena.training.rollout import Rollout
from worldfleet.arena.training.tree import Tree, can_share


def play(model: Any, rollouts: Iterable[Rollout], temperature: float, concurrency: int) -> Iterator[Rollout]:
    """Gives each once it has ended, in order. Neighbours that share a prompt share its cost."""
    waiting, size = iter(rollouts), concurrency if can_share(model) else 1
    while batch := list(islice(waiting, size)):
        was_training = model.training
        try:
            with torch.no_grad():
                _play(model.eval(), batch, temperature)
        finally:
            model.train(was_training)
        yield from batch


def _play(model: Any, rollouts: Sequence[Rollout], temperature: float) -> None:
    tree, known = Tree(model, len(rollouts)), [0] * len(rollouts)
    while live := [at for at, rollout in enumerate(rollouts) if rollout.is_open]:
        for at in live:
            tree.extend(at, rollouts[at].ids[known[at] :])
            known[at] = len(rollouts[at].ids)
        log_chances = (tree.next_logits(live) / (temperature or 1)).log_softmax(-1)
        if temperature:
            # Each rollout draws from its own generator, so the others in its batch do not change it.
            sums = log_chances.double().exp().cumsum(-1)
            draws = sums.new_tensor([[1 - rollouts[at].random.random()] for at in live])
            tokens = torch.searchsorted(sums, draws * sums[:, -1:])
        else:
            tokens = log_chances.argmax(-1, keepdim=True)
        chosen = zip(live, tokens[:, 0].tolist(), log_chances.gather(-1, tokens)[:, 0].tolist(), strict=True)
        for at, token, log_chance in chosen:
            rollouts[at].take(token, log_chance)
