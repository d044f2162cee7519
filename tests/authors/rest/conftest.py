from contextlib import ExitStack

import pytest
from tests.authors.rest.apis import Api


@pytest.fixture
def api(tmp_path):
    """Makes twins from documents in the notation of `apis.py`, and closes them afterwards."""
    with ExitStack() as stack:

        def api(text, *, rows=0):
            made = Api(tmp_path, text, rows=rows)
            stack.enter_context(made.episode)
            return made

        yield api
