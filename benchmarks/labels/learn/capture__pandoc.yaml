version: 1
entities: {}
tools:
  convert-contents: none
