version: 1
entities: {prediction: null}
tools:
  search_models: lookup
  list_models: lookup
  list_collections: lookup
  get_collection: lookup
  create_prediction: create prediction
  cancel_prediction: transition prediction
  get_prediction: get prediction
  list_predictions: list prediction
  get_model: lookup
  view_image: none
  clear_image_cache: none
  get_image_cache_stats: none
