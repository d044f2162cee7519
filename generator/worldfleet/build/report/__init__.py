"""Tool-quality reports: what the gate, the blueprint, mutation and the spec say of each tool."""
