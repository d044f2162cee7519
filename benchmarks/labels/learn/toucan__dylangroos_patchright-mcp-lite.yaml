version: 1
entities: {}
tools:
  browse: none
  interact: none
  extract: none
  close: none
