import pytest
from tests.studio.research.web import Site


@pytest.fixture
def serve():
    sites = []

    def serve(pages):
        sites.append(Site(pages))
        return sites[-1]

    yield serve
    for site in sites:
        site.stop()
