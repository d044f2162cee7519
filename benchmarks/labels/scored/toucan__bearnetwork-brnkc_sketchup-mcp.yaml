version: 1
entities: {}
tools:
  create_component: none
  delete_component: none
  transform_component: none
  get_selection: none
  set_material: none
  export_scene: none
  create_mortise_tenon: none
  create_dovetail: none
  create_finger_joint: none
  eval_ruby: none
