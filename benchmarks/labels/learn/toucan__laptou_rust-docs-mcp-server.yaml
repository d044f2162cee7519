version: 1
entities: {}
tools:
  search_crates: lookup
  get_crate_documentation: lookup
  get_type_info: lookup
  get_feature_flags: lookup
  get_crate_versions: lookup
  get_source_code: lookup
  search_symbols: lookup
