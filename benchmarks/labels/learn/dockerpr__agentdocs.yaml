version: 1
entities: {user: null, workspace: null, space: workspace, page: space, share_link: page, comment: page}
tools:
  whoami: get user
  list_workspaces: list workspace
  list_spaces: list space
  search_docs: list page
  semantic_search: list page
  list_pages: list page
  get_page: get page
  create_page: create page
  update_page: update page
  append_to_page: none
  delete_page: delete page
  import_markdown: create page
  bulk_create_pages: create page
  share_page: create share_link
  list_comments: list comment
  add_comment: create comment
  update_comment: update comment
  delete_comment: delete comment
