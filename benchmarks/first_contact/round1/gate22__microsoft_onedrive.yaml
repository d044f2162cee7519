- name: new content replaces the old and keeps the file name
  kind: update
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: root, filename: quartz-heron.txt}, body: seen in the reed bed}
      save: {file: [id, item_id]}
    - call: MICROSOFT_ONEDRIVE__READ_TEXT_FILE_CONTENT
      args: {item_id: "${file}"}
      has: [seen in the reed bed]
    - call: MICROSOFT_ONEDRIVE__UPDATE_TEXT_FILE_CONTENT
      args: {path: {itemId: "${file}"}, body: moved to the mill race}
    - call: MICROSOFT_ONEDRIVE__READ_TEXT_FILE_CONTENT
      args: {item_id: "${file}"}
      has: [moved to the mill race]
      lacks: [seen in the reed bed]
    - call: MICROSOFT_ONEDRIVE__GET_DRIVE_ITEM_BY_ID
      args: {path: {itemId: "${file}"}}
      has: [quartz-heron.txt]
- name: files stay in their own folder
  kind: scope
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: River Census}}
      save: {first: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Forest Census}}
      save: {second: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${first}", filename: basalt-otter.txt}, body: kelp raft}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${second}", filename: basalt-marten.txt}, body: pine crown}
    - call: MICROSOFT_ONEDRIVE__LIST_DRIVE_ITEM_CHILDREN
      args: {path: {itemId: "${first}"}}
      has: [basalt-otter.txt]
      lacks: [basalt-marten.txt]
    - call: MICROSOFT_ONEDRIVE__LIST_DRIVE_ITEM_CHILDREN
      args: {path: {itemId: "${second}"}}
      has: [basalt-marten.txt]
      lacks: [basalt-otter.txt]
- name: a moved file leaves one folder for the other
  kind: link
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Orchard Notes}}
      save: {first: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Hedgerow Notes}}
      save: {second: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${first}", filename: cobalt-finch.txt}, body: sings at dawn}
      save: {file: [id, item_id]}
    - call: MICROSOFT_ONEDRIVE__MOVE_DRIVE_ITEM
      args: {path: {itemId: "${file}"}, body: {parentReference: {id: "${second}"}}}
    - call: MICROSOFT_ONEDRIVE__LIST_DRIVE_ITEM_CHILDREN
      args: {path: {itemId: "${second}"}}
      has: [cobalt-finch.txt]
    - call: MICROSOFT_ONEDRIVE__LIST_DRIVE_ITEM_CHILDREN
      args: {path: {itemId: "${first}"}}
      lacks: [cobalt-finch.txt]
- name: a renamed file is reached by its new path
  kind: read-back
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Burrows}}
      save: {folder: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${folder}", filename: umber-vole.txt}, body: under the tamarind tree}
      save: {file: [id, item_id]}
    - call: MICROSOFT_ONEDRIVE__UPDATE_DRIVE_ITEM
      args: {path: {itemId: "${file}"}, body: {name: umber-mole.txt}}
    - call: MICROSOFT_ONEDRIVE__GET_DRIVE_ITEM_BY_PATH
      args: {path: {itemPath: Burrows/umber-mole.txt}}
      save: {found: [id, item_id]}
    - call: MICROSOFT_ONEDRIVE__READ_TEXT_FILE_CONTENT
      args: {item_id: "${found}"}
      has: [under the tamarind tree]
    - call: MICROSOFT_ONEDRIVE__GET_DRIVE_ITEM_BY_PATH
      args: {path: {itemPath: Burrows/umber-vole.txt}}
      fails: true
- name: a deleted file leaves its folder and its neighbour stays
  kind: delete
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Pond Census}}
      save: {folder: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${folder}", filename: saffron-newt.txt}, body: shallows}
      save: {gone: [id, item_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${folder}", filename: indigo-toad.txt}, body: log pile}
    - call: MICROSOFT_ONEDRIVE__DELETE_DRIVE_ITEM
      args: {path: {itemId: "${gone}"}}
    - call: MICROSOFT_ONEDRIVE__LIST_DRIVE_ITEM_CHILDREN
      args: {path: {itemId: "${folder}"}}
      has: [indigo-toad.txt]
      lacks: [saffron-newt.txt]
- name: a descending name order capped at one returns the last name
  kind: paging
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Insect Census}}
      save: {folder: [id, item_id, folder_id]}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${folder}", filename: garnet-moth.txt}, body: nine}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${folder}", filename: pewter-beetle.txt}, body: thirty}
    - call: MICROSOFT_ONEDRIVE__CREATE_TEXT_FILE
      args: {path: {parentId: "${folder}", filename: jasper-cricket.txt}, body: twelve}
    - call: MICROSOFT_ONEDRIVE__LIST_DRIVE_ITEM_CHILDREN
      args: {path: {itemId: "${folder}"}, query: {"$orderby": name desc, "$top": 1}}
      has: [pewter-beetle.txt]
      lacks: [garnet-moth.txt, jasper-cricket.txt]
- name: a second folder of the same name is refused when conflicts must fail
  kind: refusal
  steps:
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Topaz Ibis, "@microsoft.graph.conflictBehavior": fail}}
    - call: MICROSOFT_ONEDRIVE__CREATE_FOLDER
      args: {path: {parentItemId: root}, body: {name: Topaz Ibis, "@microsoft.graph.conflictBehavior": fail}}
      fails: true
