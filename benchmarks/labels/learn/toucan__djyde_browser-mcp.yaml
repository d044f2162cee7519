version: 1
entities: {}
tools:
  get_current_page_url: none
  get_current_page_markdown: none
  append_style: none
  history_search: none
