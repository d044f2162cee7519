version: 1
entities: {document: null}
tools:
  retrieve: list document
  extract: none
  deep-research: none
