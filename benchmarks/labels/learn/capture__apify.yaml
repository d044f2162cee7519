version: 1
entities: {run: null, dataset: null, item: dataset, key_value_store: null, record: key_value_store, problem_report: null}
tools:
  search-actors: lookup
  fetch-actor-details: lookup
  call-actor: create run
  get-actor-run: get run
  get-dataset-items: list item
  get-key-value-store-record: get record
  abort-actor-run: transition run
  search-apify-docs: lookup
  fetch-apify-docs: lookup
  report-problem: create problem_report
