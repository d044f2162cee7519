- name: a folder lists only its own files
  kind: scope
  steps:
    - call: drive_create
      args: {name: Quartz Heron, mimeType: application/vnd.google-apps.folder}
      save: {first: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: Quartz Egret, mimeType: application/vnd.google-apps.folder}
      save: {second: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: reed-beds.txt, mimeType: text/plain, parents: ["${first}"]}
      save: {file: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: sluice-gates.txt, mimeType: text/plain, parents: ["${second}"]}
      save: {other: [id, file_id, folder_id]}
    - call: drive_folder_children
      args: {folderId: "${first}"}
      has: [reed-beds.txt]
      lacks: [sluice-gates.txt]
    - call: drive_folder_children
      args: {folderId: "${second}"}
      has: [sluice-gates.txt]
      lacks: [reed-beds.txt]
    - call: drive_file_metadata
      args: {fileId: "${file}"}
      has: [reed-beds.txt, text/plain]
- name: appended text follows the uploaded content
  kind: update
  steps:
    - call: drive_create
      args: {name: Basalt Otter, mimeType: application/vnd.google-apps.folder}
      save: {folder: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: shore-log.txt, mimeType: text/plain, parents: ["${folder}"]}
      save: {file: [id, file_id, folder_id]}
    - call: drive_upload
      args: {fileId: "${file}", data: a2VscCBsaW5lIGZyYXllZA==, mimeType: text/plain}
    - call: drive_append_text
      args: {fileId: "${file}", text: " urchin trap missing"}
    - call: drive_file_content
      args: {fileId: "${file}"}
      has: [kelp line frayed, urchin trap missing]
- name: a permanently deleted file leaves its folder
  kind: delete
  steps:
    - call: drive_create
      args: {name: Cobalt Finch, mimeType: application/vnd.google-apps.folder}
      save: {folder: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: seed-hopper.txt, mimeType: text/plain, parents: ["${folder}"]}
      save: {gone: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: perch-plan.txt, mimeType: text/plain, parents: ["${folder}"]}
      save: {kept: [id, file_id, folder_id]}
    - call: drive_delete
      args: {fileId: "${gone}", permanent: true}
    - call: drive_folder_children
      args: {folderId: "${folder}"}
      has: [perch-plan.txt]
      lacks: [seed-hopper.txt]
- name: a moved file changes folder
  kind: link
  steps:
    - call: drive_create
      args: {name: Saffron Newt, mimeType: application/vnd.google-apps.folder}
      save: {first: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: Saffron Toad, mimeType: application/vnd.google-apps.folder}
      save: {second: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: pond-pump.txt, mimeType: text/plain, parents: ["${first}"]}
      save: {file: [id, file_id, folder_id]}
    - call: drive_batch_move
      args: {operations: [{fileId: "${file}", destinationFolderId: "${second}", removeFromCurrentFolders: true}]}
    - call: drive_folder_children
      args: {folderId: "${second}"}
      has: [pond-pump.txt]
    - call: drive_folder_children
      args: {folderId: "${first}"}
      lacks: [pond-pump.txt]
- name: a copy lands in its destination and the original stays
  kind: link
  steps:
    - call: drive_create
      args: {name: Garnet Moth, mimeType: application/vnd.google-apps.folder}
      save: {first: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: Garnet Cricket, mimeType: application/vnd.google-apps.folder}
      save: {second: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: lantern-notes.txt, mimeType: text/plain, parents: ["${first}"]}
      save: {file: [id, file_id, folder_id]}
    - call: drive_batch_copy
      args: {operations: [{fileId: "${file}", destinationFolderId: "${second}", newName: hearth-notes.txt}]}
    - call: drive_folder_children
      args: {folderId: "${second}"}
      has: [hearth-notes.txt]
      lacks: [lantern-notes.txt]
    - call: drive_folder_children
      args: {folderId: "${first}"}
      has: [lantern-notes.txt]
      lacks: [hearth-notes.txt]
- name: batch metadata covers only the files asked for
  kind: filter
  steps:
    - call: drive_create
      args: {name: Onyx Walrus, mimeType: application/vnd.google-apps.folder}
      save: {folder: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: floe-survey.txt, mimeType: text/plain, parents: ["${folder}"]}
      save: {first: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: tusk-census.txt, mimeType: text/plain, parents: ["${folder}"]}
      save: {second: [id, file_id, folder_id]}
    - call: drive_create
      args: {name: haul-out.txt, mimeType: text/plain, parents: ["${folder}"]}
      save: {third: [id, file_id, folder_id]}
    - call: drive_batch_get_metadata
      args: {fileIds: ["${first}", "${third}"]}
      has: [floe-survey.txt, haul-out.txt]
      lacks: [tusk-census.txt]
- name: a shared drive is renamed and then deleted
  kind: update
  steps:
    - call: drive_shared_drive_create
      args: {name: Topaz Ibis}
      save: {drive: [id, drive_id]}
    - call: drive_shared_drive_update
      args: {driveId: "${drive}", name: Topaz Stork}
    - call: drive_shared_drive_get
      args: {driveId: "${drive}"}
      has: [Topaz Stork]
      lacks: [Topaz Ibis]
    - call: drive_shared_drive_delete
      args: {driveId: "${drive}"}
    - call: drive_shared_drives_list
      args: {pageSize: 100}
      lacks: [Topaz Stork]
