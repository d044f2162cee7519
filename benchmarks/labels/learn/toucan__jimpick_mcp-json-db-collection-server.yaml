version: 1
entities: {database: null, document: database}
tools:
  create_json_doc_database: create database
  delete_json_doc_database: delete database
  connect_json_doc_database_to_cloud: none
  list_json_doc_databases: list database
  save_json_doc_to_db: create document
  query_json_docs_from_db: list document
  load_json_doc_from_db: get document
  delete_json_doc_from_db: delete document
