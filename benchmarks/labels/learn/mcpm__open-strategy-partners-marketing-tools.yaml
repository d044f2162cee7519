version: 1
entities: {}
tools:
  health_check: none
  get_editing_codes: lookup
  get_writing_guide: lookup
  get_meta_guide: lookup
  get_value_map_positioning_guide: lookup
  get_on_page_seo_guide: lookup
