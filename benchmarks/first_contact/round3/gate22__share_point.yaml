- name: the root site is read again by its id
  kind: read-back
  steps:
    - call: SHARE_POINT__GET_ROOT_SITE
      args: {}
      save: {site: [id, site_id], title: [display_name, name, title, web_url]}
    - call: SHARE_POINT__GET_SITE_BY_ID
      args: {path: {site_id: "${site}"}}
      has: ["${site}", "${title}"]
- name: drive search finds the matching folder only
  kind: search
  steps:
    - call: SHARE_POINT__GET_ROOT_SITE
      args: {}
      save: {site: [id, site_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Zeppelin moorings}}
      save: {folder: [id, item_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Quince pantry}}
      save: {other: [id, item_id]}
    - call: SHARE_POINT__SERACH_FOR_ITEMS_IN_A_SITE_DRIVE
      args: {path: {site_id: "${site}", search_text: Zeppelin}}
      has: [Zeppelin moorings]
      lacks: [Quince pantry]
- name: a deleted folder drops out of search
  kind: delete
  steps:
    - call: SHARE_POINT__GET_ROOT_SITE
      args: {}
      save: {site: [id, site_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Basalt otters}}
      save: {gone: [id, item_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Basalt martens}}
      save: {kept: [id, item_id]}
    - call: SHARE_POINT__DELETE_ITEM_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", item_id: "${gone}"}}
    - call: SHARE_POINT__SERACH_FOR_ITEMS_IN_A_SITE_DRIVE
      args: {path: {site_id: "${site}", search_text: Basalt}}
      has: [Basalt martens]
      lacks: [Basalt otters]
- name: deleting a folder removes the one inside it
  kind: delete
  steps:
    - call: SHARE_POINT__GET_ROOT_SITE
      args: {}
      save: {site: [id, site_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Cobalt aviary}}
      save: {parent: [id, item_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: "${parent}"}, body: {name: Millet ledgers}}
      save: {folder: [id, item_id]}
    - call: SHARE_POINT__SERACH_FOR_ITEMS_IN_A_SITE_DRIVE
      args: {path: {site_id: "${site}", search_text: Millet}}
      has: [Millet ledgers]
    - call: SHARE_POINT__DELETE_ITEM_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", item_id: "${parent}"}}
    - call: SHARE_POINT__SERACH_FOR_ITEMS_IN_A_SITE_DRIVE
      args: {path: {site_id: "${site}", search_text: Millet}}
      lacks: [Millet ledgers]
- name: a second folder of the same name is refused on request
  kind: refusal
  steps:
    - call: SHARE_POINT__GET_ROOT_SITE
      args: {}
      save: {site: [id, site_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Saffron newts, "@microsoft.graph.conflictBehavior": fail}}
      save: {folder: [id, item_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Saffron newts, "@microsoft.graph.conflictBehavior": fail}}
      fails: true
- name: a folder cannot be deleted twice
  kind: refusal
  steps:
    - call: SHARE_POINT__GET_ROOT_SITE
      args: {}
      save: {site: [id, site_id]}
    - call: SHARE_POINT__CREATE_FOLDER_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", parent_item_id: root}, body: {name: Garnet moths}}
      save: {folder: [id, item_id]}
    - call: SHARE_POINT__DELETE_ITEM_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", item_id: "${folder}"}}
    - call: SHARE_POINT__DELETE_ITEM_IN_SITE_DRIVE
      args: {path: {site_id: "${site}", item_id: "${folder}"}}
      fails: true
