version: 1
entities: {}
tools:
  svg_to_png: none
