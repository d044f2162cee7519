version: 1
entities: {}
tools:
  launch_editor: none
  run_project: none
  get_debug_output: none
  stop_project: none
  get_godot_version: none
  list_projects: none
  get_project_info: none
  create_scene: none
  add_node: none
  load_sprite: none
  export_mesh_library: none
  save_scene: none
  get_uid: none
  update_project_uids: none
