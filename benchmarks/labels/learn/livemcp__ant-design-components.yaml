version: 1
entities: {}
tools:
  get-component-docs: lookup
  list-component-examples: lookup
  get-component-changelog: lookup
  list-components: lookup
