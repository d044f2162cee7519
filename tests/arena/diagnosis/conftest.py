import pytest
from tests.tasks import desk


@pytest.fixture(scope="session", autouse=True)
def _caches(tmp_path_factory):
    desk.HOME.append(tmp_path_factory.mktemp("desk"))
