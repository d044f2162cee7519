"""The digest by which runs, trainings and arenas know their tasks again."""

import hashlib
import json
from collections.abc import Iterable

from pydantic import BaseModel


def digest_of(models: Iterable[BaseModel]) -> str:
    """Stored files hold it, so it must never change. A field that a later release adds does not alter it."""
    digest = hashlib.sha256()
    for model in models:
        digest.update(
            json.dumps(model.model_dump(mode="json", exclude_defaults=True), sort_keys=True).encode()
        )
    return digest.hexdigest()[:32]
