version: 1
entities: {file: null, change: null, permission: file, comment: file, reply: comment, version: file, shared_drive: null}
tools:
  drive_changes: list change
  drive_file_metadata: get file
  drive_folder_children: list file
  drive_search: list file
  drive_file_content: get file
  drive_create: create file
  drive_upload: update file
  drive_append_text: update file
  drive_delete: delete file
  drive_share: create permission
  drive_comment: create comment
  drive_copy: create file
  drive_rename: update file
  drive_star: update file
  drive_restore: transition file
  drive_versions_list: list version
  drive_versions_delete: delete version
  drive_file_lock: update file
  drive_shortcut_create: create file
  drive_permissions_list: list permission
  drive_permission_update: update permission
  drive_permission_delete: delete permission
  drive_permission_add_domain: create permission
  drive_permission_add_anyone: create permission
  drive_file_list_comments: list comment
  drive_file_delete_comment: delete comment
  drive_file_reply_to_comment: create reply
  drive_file_list_replies: list reply
  drive_file_delete_reply: delete reply
  drive_file_move: update file
  drive_file_empty_trash: delete file
  drive_shared_drives_list: list shared_drive
  drive_shared_drive_get: get shared_drive
  drive_shared_drive_create: create shared_drive
  drive_shared_drive_delete: delete shared_drive
  drive_shared_drive_update: update shared_drive
  drive_shared_drive_files: list file
  drive_storage_quota: lookup
  drive_storage_breakdown: lookup
  drive_batch_get_metadata: get file
  drive_batch_update_permissions: update permission
  drive_batch_delete: delete file
  drive_batch_copy: create file
  drive_batch_move: update file
