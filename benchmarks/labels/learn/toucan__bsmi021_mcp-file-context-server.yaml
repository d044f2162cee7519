version: 1
entities: {}
tools:
  read_context: none
  get_chunk_count: none
  set_profile: none
  get_profile_context: none
  generate_outline: none
