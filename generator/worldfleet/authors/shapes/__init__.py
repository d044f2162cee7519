"""How results look: templates from a tool's output schema."""

from worldfleet.authors.shapes.declared import shape_declared, shape_missing

__all__ = ["shape_declared", "shape_missing"]
