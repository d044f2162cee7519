version: 1
entities: {}
tools:
  21st_magic_component_builder: none
  logo_search: lookup
  21st_magic_component_inspiration: lookup
  21st_magic_component_refiner: none
