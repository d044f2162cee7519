"""What a worker must have in common with the driver, if it is to give the same results."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]


@cache
def release() -> str:
    """Two checkouts may have one version number, so the files count too. Faker invents the seeded rows."""
    digest = hashlib.sha256()
    for path in sorted(path.relative_to(_PACKAGE) for path in _PACKAGE.rglob("[!.]*.*")):
        # A wheel has the built-ins there, and a checkout does not.
        if path.parts[0] != "builtin" and path.suffix in (".py", ".yaml", ".json"):
            digest.update(path.as_posix().encode() + (_PACKAGE / path).read_bytes())
    return f"worldfleet {version('worldfleet')} ({digest.hexdigest()[:8]}) with Faker {version('faker')}"
