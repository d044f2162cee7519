"""A report as one HTML page that needs nothing else."""

import base64
import hashlib
import json
from functools import partial
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from worldfleet.build.report.model import STATUS_LABELS, USE_LABELS, Quality, percent
from worldfleet.formats.counting import counted


def render_page(quality: Quality) -> str:
    """Specs' text is escaped; and should that ever fail, the policy runs and loads nothing but our own."""
    style, script = _asset("page.css"), _asset("page.js")
    policy = (
        f"default-src 'none'; style-src {_hashed(style)}; script-src {_hashed(script)};"
        " base-uri 'none'; form-action 'none'"
    )
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "number": "{:,}".format,
        "rough": _rough,
        "json": partial(json.dumps, ensure_ascii=False),
    }
    environment.globals |= {
        "counted": counted,
        "percent": percent,
        "statuses": STATUS_LABELS,
        "uses": USE_LABELS,
    }
    template = environment.from_string(_asset("page.html"))
    return template.render(quality=quality, policy=policy, style=style, script=script)


def _rough(count: int) -> str:
    if count >= 999_500:
        return f"~{count / 1e6:.1f}M"
    return f"~{count / 1000:.0f}k" if count >= 10_000 else f"~{count:,}"


def _asset(name: str) -> str:
    return files(__package__).joinpath("assets", name).read_text(encoding="utf-8")


def _hashed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
