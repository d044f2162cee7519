"""How results look: templates from a tool's output schema."""

from worldfleet.authors.shapes.declared import shape_declared

__all__ = ["shape_declared"]
