version: 1
entities: {}
tools:
  get_artifact_info: lookup
  get_character_info: lookup
  get_character_profile: lookup
