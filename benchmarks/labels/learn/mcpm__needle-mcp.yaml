version: 1
entities: {collection: null, file: collection}
tools:
  needle_list_collections: list collection
  needle_create_collection: create collection
  needle_get_collection_details: get collection
  needle_get_collection_stats: lookup
  needle_list_files: list file
  needle_add_file: create file
  needle_search: list file
