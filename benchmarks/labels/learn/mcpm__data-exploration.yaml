version: 1
entities: {}
tools:
  load_csv: none
  run_script: none
