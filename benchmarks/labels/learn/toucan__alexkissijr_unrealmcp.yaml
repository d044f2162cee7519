version: 1
entities: {}
tools:
  get_scene_info: none
  create_object: none
  modify_object: none
  delete_object: none
  create_material: none
  modify_material: none
  get_material_info: none
  execute_python: none
  my_custom_tool: none
  get_actor_count: none
