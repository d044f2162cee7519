from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def corpus():
    """The folder of real specs, which is not part of the repository."""
    if not (SHARED / "corpus").is_dir():
        pytest.skip("the corpus is absent from ../shared/corpus")
    return SHARED / "corpus"
