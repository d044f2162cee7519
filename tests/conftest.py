from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def corpus():
    """The folder of real specs, which is not part of the repository."""
    if not (SHARED / "corpus").is_dir():
        pytest.skip("the corpus is absent from ../shared/corpus")
    return SHARED / "corpus"


@pytest.fixture(autouse=True)
def no_real_model(monkeypatch):
    """Without a key or an address, nothing can reach a real endpoint."""
    for name in "OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_MODEL":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def no_retries(monkeypatch):
    """For a fault after which the client would wait before it asks the model again."""
    monkeypatch.setattr("worldfleet.llm.chat.RETRIES", 0)
