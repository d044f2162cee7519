version: 1
entities: {}
tools:
  fetch-url-docs: lookup
  fetch-package-docs: lookup
  fetch-library-docs: lookup
  fetch-multilingual-docs: lookup
