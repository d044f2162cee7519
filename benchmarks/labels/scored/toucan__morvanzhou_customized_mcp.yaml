version: 1
entities: {}
tools:
  get_project_files: none
  read_file: none
  get_weather: lookup
