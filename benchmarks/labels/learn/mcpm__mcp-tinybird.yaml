version: 1
entities: {data_source: null, pipe: null, insight: null, event: data_source}
tools:
  list-data-sources: list data_source
  get-data-source: get data_source
  list-pipes: list pipe
  get-pipe: get pipe
  request-pipe-data: lookup
  run-select-query: none
  append-insight: create insight
  llms-tinybird-docs: lookup
  analyze-pipe: none
  push-datafile: none
  save-event: create event
