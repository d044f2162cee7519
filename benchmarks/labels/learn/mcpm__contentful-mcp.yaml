version: 1
entities: {space: null, environment: space, entry: environment, asset: environment, content_type: environment, ai_action: environment}
tools:
  search_entries: list entry
  create_entry: create entry
  get_entry: get entry
  update_entry: update entry
  delete_entry: delete entry
  publish_entry: transition entry
  unpublish_entry: transition entry
  list_assets: list asset
  upload_asset: create asset
  get_asset: get asset
  update_asset: update asset
  delete_asset: delete asset
  publish_asset: transition asset
  unpublish_asset: transition asset
  list_content_types: list content_type
  get_content_type: get content_type
  create_content_type: create content_type
  update_content_type: update content_type
  delete_content_type: delete content_type
  publish_content_type: transition content_type
  list_spaces: list space
  get_space: get space
  list_environments: list environment
  create_environment: create environment
  delete_environment: delete environment
  bulk_validate: none
  list_ai_actions: list ai_action
  get_ai_action: get ai_action
  create_ai_action: create ai_action
  update_ai_action: update ai_action
  delete_ai_action: delete ai_action
  publish_ai_action: transition ai_action
  unpublish_ai_action: transition ai_action
  invoke_ai_action: none
  get_ai_action_invocation: none
