version: 1
entities: {collection: null, document: collection}
tools:
  chroma_list_collections: list collection
  chroma_create_collection: create collection
  chroma_peek_collection: list document
  chroma_get_collection_info: get collection
  chroma_get_collection_count: list document
  chroma_modify_collection: update collection
  chroma_fork_collection: create collection
  chroma_delete_collection: delete collection
  chroma_add_documents: create document
  chroma_query_documents: list document
  chroma_get_documents: list document
  chroma_update_documents: update document
  chroma_delete_documents: delete document
