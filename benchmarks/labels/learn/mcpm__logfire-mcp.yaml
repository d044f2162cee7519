version: 1
entities: {exception: null}
tools:
  find_exceptions: lookup
  find_exceptions_in_file: list exception
  arbitrary_query: none
  get_logfire_records_schema: lookup
