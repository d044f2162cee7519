version: 1
entities: {}
tools:
  lc-project-context: none
  lc-get-files: none
  lc-list-modified-files: none
  lc-code-outlines: none
  lc-get-implementations: none
