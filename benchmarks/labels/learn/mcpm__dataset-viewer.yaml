version: 1
entities: {}
tools:
  get_info: lookup
  get_rows: lookup
  get_first_rows: lookup
  search_dataset: lookup
  filter: lookup
  get_statistics: lookup
  get_parquet: none
  validate: lookup
