import os
import shutil
from pathlib import Path

import pytest
from tests.fleet.office import gated_office

__all__ = ["gated_office"]

INSTALLED = Path(__file__).parents[2] / ".clients"


def require(present, lack):
    if not present:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(lack)


@pytest.fixture(scope="session")
def npm_project():
    """The folder in which the packages of package.json are installed."""
    require(shutil.which("node"), "Node.js is not installed")
    require((INSTALLED / "node_modules").is_dir(), "the npm clients are not installed: run `make clients`")
    return INSTALLED


@pytest.fixture(scope="session")
def sdk1_python():
    require((INSTALLED / "sdk1/installed").exists(), "the 1.x SDK is not installed: run `make clients`")
    return INSTALLED / "sdk1/bin/python"
