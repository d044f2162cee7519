version: 1
entities: {memory: null}
tools:
  qdrant-store: create memory
  qdrant-find: list memory
