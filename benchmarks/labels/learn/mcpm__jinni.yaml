version: 1
entities: {}
tools:
  usage: lookup
  read_context: none
