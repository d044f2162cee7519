version: 1
entities: {}
tools:
  EXA__WEB_SEARCH_EXA: lookup
  EXA__GET_CODE_CONTEXT_EXA: lookup
