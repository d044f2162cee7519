version: 1
entities: {document: null}
tools:
  semantic-search: list document
  read-document: get document
  upsert-document: upsert document
