"""A tiny model, made here, so that no test needs a download."""

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def tokenizer_of(texts, template=CHATML, specials=("<|im_end|>", "<|im_start|>")):
    """Each word of the texts is one token. The first special ends a text."""
    inner = Tokenizer(models.BPE())
    inner.pre_tokenizer, inner.decoder = (
        pre_tokenizers.ByteLevel(add_prefix_space=False),
        decoders.ByteLevel(),
    )
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    inner.train_from_iterator(
        texts, trainers.BpeTrainer(initial_alphabet=alphabet, special_tokens=[*specials], show_progress=False)
    )
    return PreTrainedTokenizerFast(tokenizer_object=inner, eos_token=specials[0], chat_template=template)


def random_model(vocabulary, kind="llama", **more):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    tokens = {"vocab_size": vocabulary, "eos_token_id": 0, "bos_token_id": None}
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **sizes, **heads, **tokens, **more))


def teach(model, lessons, steps=120):
    """Each lesson is tokens, and which of them to learn."""
    longest = max(len(ids) for ids, _ in lessons)
    ids = torch.tensor([ids + [0] * (longest - len(ids)) for ids, _ in lessons])
    own = torch.tensor([own + [False] * (longest - len(own)) for _, own in lessons])
    optimizer = torch.optim.Adam(model.parameters(), 1e-2)
    for _ in range(steps):
        optimizer.zero_grad()
        model(ids, labels=ids.masked_fill(~own, -100)).loss.backward()
        optimizer.step()


def plain_log_chances(model, ids, temperature=1):
    """Of each token, by an ordinary pass over one sequence. The first has none, and gets 0."""
    chances = (model(torch.tensor([ids])).logits[0, :-1] / temperature).log_softmax(-1)
    return torch.nn.functional.pad(chances[range(len(ids) - 1), ids[1:]], (1, 0))
