version: 1
entities: {document: null}
tools:
  query: list document
  aggregate: none
