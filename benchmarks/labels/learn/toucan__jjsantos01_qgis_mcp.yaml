version: 1
entities: {}
tools:
  ping: none
  get_qgis_info: none
  load_project: none
  create_new_project: none
  get_project_info: none
  add_vector_layer: none
  add_raster_layer: none
  get_layers: none
  remove_layer: none
  zoom_to_layer: none
  get_layer_features: none
  execute_processing: none
  save_project: none
  render_map: none
  execute_code: none
