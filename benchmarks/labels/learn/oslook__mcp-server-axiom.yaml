version: 1
entities: {dataset: null}
tools:
  queryApl: none
  listDatasets: list dataset
