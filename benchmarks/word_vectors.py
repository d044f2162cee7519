"""Embeddings of single words, from all-MiniLM-L6-v2 (Apache 2.0, by the Sentence Transformers project)."""

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from labelled import HERE
from tokenizers import Tokenizer

from worldfleet.authors.rules.words import normal

MODEL = "Xenova/all-MiniLM-L6-v2"
CACHE = HERE.parent / ".worldfleet" / "word-vectors.npz"
COMMON = 14_000
"""How much of the model's vocabulary, which is in order of frequency, counts as common English."""


def word_vectors(extra):
    """A centred vector for each common word, and each of `extra`."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokens = [token for token, rank in tokenizer.get_vocab().items() if rank < COMMON]
    words = sorted({*extra, *normal(tuple(t for t in tokens if t.isascii() and t.isalpha() and len(t) > 2))})
    known = {}
    if CACHE.is_file():
        with np.load(CACHE) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := sorted(set(words) - known.keys(), key=len):
        known |= zip(missing, _embed(missing, tokenizer), strict=True)
        CACHE.parent.mkdir(exist_ok=True)
        np.savez(CACHE, words=list(known), vectors=list(known.values()))
    vectors = np.array([known[word] for word in words])
    return words, vectors - vectors.mean(axis=0)


def _embed(words, tokenizer):
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    # The model's own setting pads every text to 128 tokens.
    tokenizer.enable_padding()
    for start in range(0, len(words), 256):
        batch = tokenizer.encode_batch(words[start : start + 256])
        ids, mask = (np.array([getattr(one, part) for one in batch]) for part in ("ids", "attention_mask"))
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": mask * 0})[0]
        sums = (states * mask[..., None]).sum(axis=1)
        yield from (sums / np.linalg.norm(sums, axis=1, keepdims=True)).astype(np.float32)
