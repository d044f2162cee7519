version: 1
entities: {}
tools:
  say_hello: compute
