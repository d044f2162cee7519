version: 1
entities: {}
tools:
  semgrep_rule_schema: lookup
  get_supported_languages: lookup
  semgrep_scan_with_custom_rule: none
  semgrep_scan: none
  security_check: none
  get_abstract_syntax_tree: compute
