version: 1
entities: {table: null}
tools:
  save_data: upsert table
  visualize_data: none
