version: 1
entities: {}
tools:
  list_marts: lookup
  list_datasets: lookup
  list_common_attributes: lookup
  list_all_attributes: lookup
  list_filters: lookup
  get_data: lookup
  get_translation: lookup
  batch_translate: lookup
