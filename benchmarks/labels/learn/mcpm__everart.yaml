version: 1
entities: {}
tools:
  generate_image: none
