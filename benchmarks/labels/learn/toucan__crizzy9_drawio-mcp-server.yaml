version: 1
entities: {}
tools:
  get-selected-cell: none
  add-rectangle: none
  add-edge: none
  delete-cell-by-id: none
  get-shape-categories: none
  get-shapes-in-category: none
  get-shape-by-name: none
  add-cell-of-shape: none
