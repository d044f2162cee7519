version: 1
entities: {}
tools:
  echo: compute
  add: compute
  printEnv: none
  longRunningOperation: none
  sampleLLM: none
  getTinyImage: none
  annotatedMessage: none
