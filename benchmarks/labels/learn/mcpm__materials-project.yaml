version: 1
entities: {structure: null}
tools:
  search_materials_by_formula: lookup
  select_material_by_id: lookup
  get_structure_data: get structure
  create_structure_from_poscar: create structure
  plot_structure: none
  build_supercell: none
  moire_homobilayer: none
