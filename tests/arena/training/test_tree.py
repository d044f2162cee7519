from random import Random

import pytest

pytestmark = pytest.mark.heavy


def branching():
    """They share beginnings of every length, and one is too long to be read at once."""
    trunk = Random(0).choices(range(50), k=600)
    return [trunk[:30], [*trunk[:10], 7, 8, 9], trunk[:30], trunk[:12], [49, 48, 47], trunk]


@pytest.mark.parametrize("kind", ["llama", "qwen3", "smollm3"])
def test_a_tree_gives_what_each_sequence_alone_would(kind):
    import torch
    from tests.arena.training.tiny import plain_log_chances, random_model

    from worldfleet.arena.training.tree import Tree, can_share, log_chances

    model, sequences = random_model(50, kind, pad_token_id=0, initializer_range=0.3), branching()
    assert can_share(model)
    wanted = [[at % 3 == 1 for at in range(len(one))] for one in sequences]
    alone = [plain_log_chances(model, one, 0.7)[mask] for one, mask in zip(sequences, wanted, strict=True)]
    torch.testing.assert_close(
        log_chances(model, sequences, wanted, 0.7), torch.cat(alone), atol=1e-3, rtol=0
    )

    tree, grown = Tree(model, len(sequences)), [[] for _ in sequences]
    for additions in dict(enumerate(sequences)), {0: [1], 2: [2, 3], 5: [1]}, {0: [4], 5: [4]}:
        for at, tokens in additions.items():
            tree.extend(at, tokens)
            grown[at] += tokens
        alone = [model(torch.tensor([grown[at]])).logits[0, -1] for at in additions]
        torch.testing.assert_close(tree.next_logits(list(additions)), torch.stack(alone), atol=1e-3, rtol=0)


def test_a_model_with_a_sliding_window_takes_one_sequence_at_a_time():
    import torch
    from tests.arena.training.tiny import random_model

    from worldfleet.arena.training.tree import Tree, packs

    model, sequences = random_model(50, "mistral", sliding_window=8, initializer_range=0.3), branching()
    assert sorted(packs(model, sequences)) == [[at] for at in range(len(sequences))]
    tree = Tree(model, 1)
    for start, end in (0, 20), (20, 21), (21, 30):
        tree.extend(0, sequences[0][start:end])
        alone = model(torch.tensor([sequences[0][:end]])).logits[:, -1]
        torch.testing.assert_close(tree.next_logits([0]), alone, atol=1e-3, rtol=0)


def test_packs_keep_together_what_shares_a_beginning():
    from tests.arena.training.tiny import random_model

    from worldfleet.arena.training.tree import packs

    sequences = [[first] * 900 + [last] for last in range(4) for first in (1, 2)]
    assert [sorted(pack) for pack in packs(random_model(50), sequences)] == [[0, 2, 4, 6], [1, 3, 5, 7]]
