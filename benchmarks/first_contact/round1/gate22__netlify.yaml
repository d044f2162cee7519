- name: a new site is read back by id and listed
  kind: read-back
  steps:
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: quartz-heron-7431}}
      save: {site: [id, site_id]}
    - call: NETLIFY__GET_SITE
      args: {path: {site_id: "${site}"}}
      has: [quartz-heron-7431]
    - call: NETLIFY__GET_SITES
      has: [quartz-heron-7431]
- name: changing a site's domain keeps its name and spares another site
  kind: update
  steps:
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: basalt-otter-7431, custom_domain: kelpraft-7431.example.com}}
      save: {first: [id, site_id]}
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: basalt-marten-7431, custom_domain: pinecrown-7431.example.com}}
      save: {second: [id, site_id]}
    - call: NETLIFY__UPDATE_SITE
      args: {path: {site_id: "${first}"}, body: {custom_domain: millrace-7431.example.com}}
    - call: NETLIFY__GET_SITE
      args: {path: {site_id: "${first}"}}
      has: [basalt-otter-7431, millrace-7431.example.com]
      lacks: [kelpraft-7431]
    - call: NETLIFY__GET_SITE
      args: {path: {site_id: "${second}"}}
      has: [pinecrown-7431.example.com]
      lacks: [millrace-7431]
- name: a site is found by its domain
  kind: read-back
  steps:
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: cobalt-finch-7431, custom_domain: orchard-7431.example.com}}
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: cobalt-wren-7431, custom_domain: hedgerow-7431.example.com}}
    - call: NETLIFY__GET_SITE
      args: {path: {site_id: orchard-7431.example.com}}
      has: [cobalt-finch-7431]
      lacks: [cobalt-wren-7431]
- name: a deleted site is gone and its neighbour stays
  kind: delete
  steps:
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: saffron-newt-7431}}
      save: {gone: [id, site_id]}
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: indigo-toad-7431}}
    - call: NETLIFY__DELETE_SITE
      args: {path: {site_id: "${gone}"}}
    - call: NETLIFY__GET_SITES
      has: [indigo-toad-7431]
      lacks: [saffron-newt-7431]
    - call: NETLIFY__GET_SITE
      args: {path: {site_id: "${gone}"}}
      fails: true
- name: deleting one deploy key leaves the other
  kind: delete
  steps:
    - call: NETLIFY__CREATE_DEPLOY_KEY
      args: {body: {title: Garnet Moth}}
      save: {gone: [id, key_id, deploy_key_id]}
    - call: NETLIFY__CREATE_DEPLOY_KEY
      args: {body: {title: Jasper Cricket}}
      save: {kept: [id, key_id, deploy_key_id]}
    - call: NETLIFY__DELETE_DEPLOY_KEY
      args: {path: {key_id: "${gone}"}}
    - call: NETLIFY__LIST_DEPLOY_KEYS
      has: ["${kept}"]
    - call: NETLIFY__GET_DEPLOY_KEY
      args: {path: {key_id: "${kept}"}}
    - call: NETLIFY__GET_DEPLOY_KEY
      args: {path: {key_id: "${gone}"}}
      fails: true
- name: a build hook needs a site that still exists
  kind: refusal
  steps:
    - call: NETLIFY__CREATE_SITE
      args: {body: {name: topaz-ibis-7431}}
      save: {site: [id, site_id]}
    - call: NETLIFY__CREATE_BUILD_HOOK
      args: {path: {site_id: "${site}"}, body: {title: Topaz nightly, branch: main}}
    - call: NETLIFY__DELETE_SITE
      args: {path: {site_id: "${site}"}}
    - call: NETLIFY__CREATE_BUILD_HOOK
      args: {path: {site_id: "${site}"}, body: {title: Topaz weekly, branch: main}}
      fails: true
