version: 1
entities: {}
tools:
  available-files: none
  FLUX_1-schnell-infer: none
