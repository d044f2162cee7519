"""Reads Swagger 2.0 and OpenAPI 3 documents: one tool for each operation."""

from worldfleet.harvest.openapi.document import is_openapi, read_openapi

__all__ = ["is_openapi", "read_openapi"]
