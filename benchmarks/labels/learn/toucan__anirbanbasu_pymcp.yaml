version: 1
entities: {}
tools:
  greet: compute
  generate_password: compute
  permutations: compute
  pirate_summary: none
  vonmises_random: compute
