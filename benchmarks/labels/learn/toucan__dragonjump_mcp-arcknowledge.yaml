version: 1
entities: {source: null}
tools:
  update_knowledge_document_source: none
  list_knowledge_document_sources: list source
  load_image: none
  query_knowledge_base: lookup
  add_new_knowledge_document_source: create source
