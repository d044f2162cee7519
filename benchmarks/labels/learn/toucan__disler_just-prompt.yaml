version: 1
entities: {}
tools:
  prompt: none
  prompt_from_file: none
  prompt_from_file_to_file: none
  ceo_and_board: none
  list_providers: lookup
  list_models: lookup
