"""`worldfleet author`: the steps of authoring jobs as MCP tools, so that a client's model can do them."""

from worldfleet.studio.author.server import build_server

__all__ = ["build_server"]
