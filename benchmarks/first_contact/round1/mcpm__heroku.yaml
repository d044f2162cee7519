- name: a new app is listed and read back by name
  kind: read-back
  steps:
    - call: create_app
      args: {app: quartz-heron-7431, region: eu}
    - call: list_apps
      has: [quartz-heron-7431]
    - call: get_app_info
      args: {app: quartz-heron-7431, json: true}
      has: [quartz-heron-7431]
- name: a renamed app answers only to its new name
  kind: update
  steps:
    - call: create_app
      args: {app: cobalt-finch-7431}
    - call: rename_app
      args: {app: cobalt-finch-7431, newName: cobalt-wren-7431}
    - call: list_apps
      has: [cobalt-wren-7431]
      lacks: [cobalt-finch-7431]
    - call: get_app_info
      args: {app: cobalt-wren-7431}
      has: [cobalt-wren-7431]
    - call: get_app_info
      args: {app: cobalt-finch-7431}
      fails: true
- name: add-ons stay with their own app
  kind: scope
  steps:
    - call: create_app
      args: {app: basalt-otter-7431}
    - call: create_app
      args: {app: basalt-marten-7431}
    - call: create_addon
      args: {app: basalt-otter-7431, serviceAndPlan: "heroku-postgresql:essential-0", name: kelp-store-7431}
    - call: create_addon
      args: {app: basalt-marten-7431, serviceAndPlan: "heroku-postgresql:essential-0", name: pine-store-7431}
    - call: list_addons
      args: {app: basalt-otter-7431}
      has: [kelp-store-7431]
      lacks: [pine-store-7431]
    - call: list_addons
      args: {all: true}
      has: [kelp-store-7431, pine-store-7431]
- name: an add-on looked up by name shows its plan and app
  kind: read-back
  steps:
    - call: create_app
      args: {app: umber-vole-7431}
    - call: create_addon
      args: {app: umber-vole-7431, serviceAndPlan: "heroku-postgresql:essential-0", name: tamarind-store-7431}
    - call: get_addon_info
      args: {addon: tamarind-store-7431}
      has: [essential, umber-vole-7431]
- name: a pipeline shows the app it was made with
  kind: link
  steps:
    - call: create_app
      args: {app: garnet-moth-7431}
    - call: create_app
      args: {app: jasper-cricket-7431}
    - call: pipelines_create
      args: {name: lamp-line-7431, stage: staging, app: garnet-moth-7431}
    - call: pipelines_list
      has: [lamp-line-7431]
    - call: pipelines_info
      args: {pipeline: lamp-line-7431}
      has: [garnet-moth-7431, staging]
      lacks: [jasper-cricket-7431]
- name: an app cannot take a name that is in use
  kind: refusal
  steps:
    - call: create_app
      args: {app: topaz-ibis-7431}
    - call: create_app
      args: {app: topaz-stork-7431}
    - call: rename_app
      args: {app: topaz-stork-7431, newName: topaz-ibis-7431}
      fails: true
    - call: list_apps
      has: [topaz-ibis-7431, topaz-stork-7431]
