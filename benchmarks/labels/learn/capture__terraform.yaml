version: 1
entities: {}
tools:
  get_latest_module_version: lookup
  get_latest_provider_version: lookup
  get_module_details: lookup
  get_policy_details: lookup
  get_provider_capabilities: lookup
  get_provider_details: lookup
  search_modules: lookup
  search_policies: lookup
  search_providers: lookup
