version: 1
entities: {}
tools:
  insert_svg: none
  list_files: none
  get_file_info: none
  convert_svg_to_png: none
  get_pptx_info: none
  save_svg_code: none
  delete_slide: none
  insert_blank_slide: none
  copy_svg_slide: none
  svg_prompt: none
  analyze_presentation_layouts: none
  add_slide_with_layout: none
  clear_placeholders_from_slides: none
  set_placeholder_value: none
