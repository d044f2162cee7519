"""The generate pipeline, from sources to gated services in a workspace."""
