version: 1
entities: {}
tools:
  get_latest_release: lookup
  check_maven_version_exists: lookup
  list_maven_versions: lookup
