version: 1
entities: {}
tools:
  generate_chart: none
  download_chart: none
