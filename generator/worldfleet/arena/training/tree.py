"""Running many sequences through a model at once, with what they have in common computed only once.

Their tokens form a tree, which is laid out as one long sequence, with a mask that lets each token see only
its ancestors. So the rollouts of a group share every token until they differ, and nothing is padded.
"""

import inspect
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from transformers.cache_utils import DynamicCache, DynamicLayer

from worldfleet.arena.training.chat_format import shared

_CHUNK = 512
"""Tokens read at once while sampling. It bounds the mask."""
_PACK = 1536
"""Beyond about this many tokens in a tree, attention costs more than sharing saves."""


def can_share(model: Any) -> bool:
    """A sliding window, a recurrent layer or a bias by distance would take the layout for the order."""
    config = model.config
    return (
        all(type(layer) is DynamicLayer for layer in DynamicCache(config=config).layers)
        and config._attn_implementation in ("sdpa", "eager")
        and takes(model, "position_ids")
        and not getattr(config, "alibi", False)
    )


def takes(model: Any, argument: str) -> bool:
    """A model ignores an argument that it does not know."""
    inner = model.get_base_model() if hasattr(model, "get_base_model") else model
    return argument in inspect.signature(type(inner).forward).parameters


class Tree:
    def __init__(self, model: Any, sequences: int) -> None:
        self._model = model
        self._paths: list[list[int]] = [[] for _ in range(sequences)]
        self._tokens: list[int] = []
        self._depths: list[int] = []
        self._owners: list[int] = []
        """For each node, a sequence that passes through it."""
        self._unread: dict[tuple[int, int], int] = {}
        """Nodes that the model has yet to see, by parent and token."""
        self._cache: Any = None

    def extend(self, sequence: int, tokens: Sequence[int]) -> None:
        path = self._paths[sequence]
        for token in tokens:
            node = self._unread.setdefault((path[-1] if path else -1, token), len(self._tokens))
            if node == len(self._tokens):
                self._tokens.append(token)
                self._depths.append(len(path))
                self._owners.append(sequence)
            path.append(node)

    def next_logits(self, sequences: Sequence[int]) -> Any:
        """For the token after each of these, which have all been extended since the last time."""
        tips, end = [self._paths[one][-1] for one in sequences], len(self._tokens)
        logits: dict[int, Any] = {}
        for start in range(end - len(self._unread), end, _CHUNK):
            nodes = range(start, min(start + _CHUNK, end))
            wanted = sorted({tip for tip in tips if tip in nodes})
            output = self._read(nodes, wanted, use_cache=True)
            self._cache = output.cache
            logits.update(zip(wanted, output.logits[0], strict=True))
        self._unread.clear()
        return torch.stack([logits[tip] for tip in tips]).float()

    def log_chances(self, places: Sequence[tuple[int, int]], temperature: float = 1) -> Any:
        """Of the token at each place, which is a sequence and a position in it. Only those get logits."""
        parents = [self._paths[one][at - 1] for one, at in places]
        rows = {node: row for row, node in enumerate(dict.fromkeys(parents))}
        logits = self._read(range(len(self._tokens)), list(rows), use_cache=False).logits[0]
        tokens = [self._tokens[self._paths[one][at]] for one, at in places]
        return (logits.float() / temperature).log_softmax(-1)[[rows[node] for node in parents], tokens]

    def _read(self, nodes: range, wanted: Sequence[int], *, use_cache: bool) -> Any:
        def tensor(values: Sequence[int]) -> Any:
            return torch.tensor(values, dtype=torch.long, device=self._model.device)

        depths, mask = tensor(self._depths[: nodes.stop]), None
        if len(self._paths) > 1:
            on_path = depths.new_zeros(len(self._paths), len(self._tokens), dtype=torch.bool)
            owners = self._owners[nodes.start : nodes.stop]
            for owner in set(owners):
                on_path[owner, tensor(self._paths[owner])] = True
            sees = on_path[tensor(owners), : nodes.stop] & (depths <= depths[nodes.start :, None])
            dtype = self._model.dtype
            mask = torch.zeros_like(sees, dtype=dtype).masked_fill_(~sees, torch.finfo(dtype).min)[None, None]
        return self._model(
            input_ids=tensor(self._tokens[nodes.start : nodes.stop])[None],
            position_ids=depths[None, nodes.start :],
            attention_mask=mask,
            cache=self._cache,
            use_cache=use_cache,
            logits_to_keep=tensor(wanted) - nodes.start,
        )


def packs(model: Any, sequences: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Their indexes, in sets that are each worth a tree."""
    room = max(_PACK, 2 * max(map(len, sequences), default=0)) if can_share(model) else 0
    pack: list[int] = []
    size = 0
    for index in sorted(range(len(sequences)), key=lambda index: list(sequences[index])):
        sequence = sequences[index]
        new = len(sequence) - (shared(sequences[pack[-1]], sequence) if pack else 0)
        if pack and size + new > room:
            yield pack
            pack, size, new = [], 0, len(sequence)
        pack.append(index)
        size += new
    if pack:
        yield pack


def log_chances(
    model: Any, sequences: Sequence[Sequence[int]], wanted: Sequence[Sequence[bool]], temperature: float = 1
) -> Any:
    """Of each wanted token of each sequence, in order."""
    tree = Tree(model, len(sequences))
    for index, sequence in enumerate(sequences):
        tree.extend(index, sequence)
    places = [(index, at) for index, mask in enumerate(wanted) for at, is_on in enumerate(mask) if is_on]
    return tree.log_chances(places, temperature)
