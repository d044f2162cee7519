version: 1
entities: {}
tools:
  ai_element_filter: none
  color_elements: none
  create_line_based_element: none
  create_point_based_element: none
  create_surface_based_element: none
  delete_element: none
  get_available_family_types: none
  get_current_document_info: none
  get_current_view_elements: none
  get_current_view_info: none
  get_selected_elements: none
  open_document: none
  operate_element: none
  send_code_to_revit: none
  tag_all_walls: none
