version: 1
entities: {model: null, dataset: null, row: dataset}
tools:
  AKKIO__LIST_MODELS: list model
  AKKIO__LIST_DATASETS: list dataset
  AKKIO__CREATE_DATASET: create dataset
  AKKIO__ADD_ROWS_TO_DATASET: create row
  AKKIO__DELETE_DATASET: delete dataset
  AKKIO__DELETE_MODEL: delete model
