version: 1
entities: {record: null}
tools:
  run_soql_query: none
  run_sosl_search: none
  get_object_fields: lookup
  get_record: get record
  create_record: create record
  update_record: update record
  delete_record: delete record
  tooling_execute: none
  apex_execute: none
  restful: none
