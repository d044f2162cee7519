version: 1
entities: {}
tools:
  deepseek_r1: none
