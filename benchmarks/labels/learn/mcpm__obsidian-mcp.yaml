version: 1
entities: {vault: null, note: vault, directory: vault}
tools:
  create-note: create note
  list-available-vaults: list vault
  edit-note: update note
  search-vault: list note
  move-note: update note
  create-directory: create directory
  delete-note: delete note
  add-tags: link note
  remove-tags: unlink note
  rename-tag: none
  read-note: get note
