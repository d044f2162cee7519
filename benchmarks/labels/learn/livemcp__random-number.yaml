version: 1
entities: {}
tools:
  random_int: compute
  random_float: compute
  random_choices: compute
  random_shuffle: compute
  random_sample: compute
  secure_token_hex: compute
  secure_random_int: compute
