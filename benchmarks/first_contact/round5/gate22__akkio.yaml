- name: new datasets are listed
  kind: read-back
  steps:
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Quartz Heron}}
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Quartz Egret}}
    - call: AKKIO__LIST_DATASETS
      has: [Quartz Heron, Quartz Egret]
- name: an id narrows the list to one dataset
  kind: filter
  steps:
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Basalt Otter}}
      save: {a: [dataset_id, id, _id]}
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Basalt Marten}}
    - call: AKKIO__LIST_DATASETS
      args: {query: {id: "${a}"}}
      has: [Basalt Otter]
      lacks: [Basalt Marten]
- name: adding rows keeps the dataset and its name
  kind: update
  steps:
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Cobalt Finch}}
      save: {a: [dataset_id, id, _id]}
    - call: AKKIO__ADD_ROWS_TO_DATASET
      args: {body: {id: "${a}", rows: [{wingspan_cm: '91', roost_site: reed bed}]}}
    - call: AKKIO__LIST_DATASETS
      args: {query: {id: "${a}"}}
      has: [Cobalt Finch]
- name: a deleted dataset is gone and its neighbour stays
  kind: delete
  steps:
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Saffron Newt}}
      save: {a: [dataset_id, id, _id]}
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Indigo Toad}}
    - call: AKKIO__DELETE_DATASET
      args: {body: {id: "${a}"}}
    - call: AKKIO__LIST_DATASETS
      has: [Indigo Toad]
      lacks: [Saffron Newt]
- name: a deleted dataset takes no rows
  kind: refusal
  steps:
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Umber Vole}}
      save: {a: [dataset_id, id, _id]}
    - call: AKKIO__DELETE_DATASET
      args: {body: {id: "${a}"}}
    - call: AKKIO__ADD_ROWS_TO_DATASET
      args: {body: {id: "${a}", rows: [{wingspan_cm: '91', roost_site: reed bed}]}}
      fails: true
- name: a dataset is not listed as a model
  kind: scope
  steps:
    - call: AKKIO__CREATE_DATASET
      args: {body: {name: Onyx Walrus}}
    - call: AKKIO__LIST_DATASETS
      has: [Onyx Walrus]
    - call: AKKIO__LIST_MODELS
      lacks: [Onyx Walrus]
