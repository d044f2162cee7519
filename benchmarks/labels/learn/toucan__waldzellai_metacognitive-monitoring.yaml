version: 1
entities: {}
tools:
  metacognitiveMonitoring: none
