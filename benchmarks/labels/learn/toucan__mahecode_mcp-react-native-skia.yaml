version: 1
entities: {}
tools:
  skiaanimationthinking: none
