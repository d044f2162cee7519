version: 1
entities: {}
tools:
  track_file_versions: none
  analyze_file_diff: none
  analyze_file_context: none
  analyze_file_semantics: none
