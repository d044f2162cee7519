version: 1
entities: {}
tools:
  execute_mathematica: none
  verify_derivation: none
