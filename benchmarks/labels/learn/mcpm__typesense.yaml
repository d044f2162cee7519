version: 1
entities: {document: null}
tools:
  typesense_query: list document
  typesense_get_document: get document
  typesense_collection_stats: lookup
