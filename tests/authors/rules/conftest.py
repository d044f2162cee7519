from contextlib import ExitStack

import pytest
from tests.authors.rules.twins import Twin


@pytest.fixture
def twin():
    """Makes twins from specs in the notation of `twins.py`, and closes them afterwards."""
    with ExitStack() as stack:

        def twin(text, *, rows=0):
            made = Twin(text, rows=rows)
            stack.enter_context(made.episode)
            return made

        yield twin
