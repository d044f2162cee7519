"""The page's own files. They are the same for every world, and hold nothing of any."""

from functools import cache
from pathlib import Path

from starlette.responses import Response

ASSETS = "/_explorer/"
"""No service's name starts with an underscore."""

_FOLDER = Path(__file__).with_name("page")
# Not `mimetypes`: on Windows it follows the registry, where scripts may be plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'; trusted-types 'none'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


@cache
def assets() -> dict[str, Path]:
    """By their paths in a URL."""
    files = (path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    return {ASSETS + path.relative_to(_FOLDER).as_posix(): path for path in files}


def asset(path: Path, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(path.read_bytes(), status, HEADERS | (headers or {}), _TYPES[path.suffix])


def front_page(status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return asset(_FOLDER / "index.html", status, headers)
