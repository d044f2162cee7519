- name: a session keeps its region and metadata
  kind: read-back
  steps:
    - call: BROWSERBASE__LIST_PROJECTS
      save: {p: [id, project_id]}
    - call: BROWSERBASE__CREATE_SESSION
      args: {body: {projectId: '${p}', keepAlive: true, userMetadata: {run: quartzheron}, region: eu-central-1}}
      save: {s: [id, session_id]}
    - call: BROWSERBASE__GET_SESSION
      args: {path: {id: '${s}'}}
      has: [quartzheron, eu-central-1, '${p}']
    - call: BROWSERBASE__UPDATE_SESSION
      args: {path: {id: '${s}'}, body: {projectId: '${p}', status: REQUEST_RELEASE}}
- name: a released session leaves the running list
  kind: transition
  steps:
    - call: BROWSERBASE__LIST_PROJECTS
      save: {p: [id, project_id]}
    - call: BROWSERBASE__CREATE_SESSION
      args: {body: {projectId: '${p}', keepAlive: true, userMetadata: {run: basaltotter}}}
      save: {s: [id, session_id]}
    - call: BROWSERBASE__CREATE_SESSION
      args: {body: {projectId: '${p}', keepAlive: true, userMetadata: {run: basaltmarten}}}
      save: {t: [id, session_id]}
    - call: BROWSERBASE__UPDATE_SESSION
      args: {path: {id: '${s}'}, body: {projectId: '${p}', status: REQUEST_RELEASE}}
    - call: BROWSERBASE__LIST_SESSIONS
      args: {query: {status: RUNNING}}
      has: [basaltmarten]
      lacks: [basaltotter]
    - call: BROWSERBASE__UPDATE_SESSION
      args: {path: {id: '${t}'}, body: {projectId: '${p}', status: REQUEST_RELEASE}}
- name: a live session is not among the completed ones
  kind: filter
  steps:
    - call: BROWSERBASE__LIST_PROJECTS
      save: {p: [id, project_id]}
    - call: BROWSERBASE__CREATE_SESSION
      args: {body: {projectId: '${p}', keepAlive: true, userMetadata: {run: mossynewt}}}
      save: {s: [id, session_id]}
    - call: BROWSERBASE__LIST_SESSIONS
      args: {query: {status: RUNNING}}
      has: [mossynewt]
    - call: BROWSERBASE__LIST_SESSIONS
      args: {query: {status: COMPLETED}}
      lacks: [mossynewt]
    - call: BROWSERBASE__UPDATE_SESSION
      args: {path: {id: '${s}'}, body: {projectId: '${p}', status: REQUEST_RELEASE}}
- name: sessions are found by metadata
  kind: search
  steps:
    - call: BROWSERBASE__LIST_PROJECTS
      save: {p: [id, project_id]}
    - call: BROWSERBASE__CREATE_SESSION
      args: {body: {projectId: '${p}', keepAlive: true, userMetadata: {run: cobaltfinch}}}
      save: {s: [id, session_id]}
    - call: BROWSERBASE__CREATE_SESSION
      args: {body: {projectId: '${p}', keepAlive: true, userMetadata: {run: umbervole}}}
      save: {t: [id, session_id]}
    - call: BROWSERBASE__LIST_SESSIONS
      args: {query: {q: 'user_metadata[''run'']:''cobaltfinch'''}}
      has: ['${s}']
      lacks: [umbervole]
    - call: BROWSERBASE__UPDATE_SESSION
      args: {path: {id: '${s}'}, body: {projectId: '${p}', status: REQUEST_RELEASE}}
    - call: BROWSERBASE__UPDATE_SESSION
      args: {path: {id: '${t}'}, body: {projectId: '${p}', status: REQUEST_RELEASE}}
- name: a context belongs to its project
  kind: read-back
  steps:
    - call: BROWSERBASE__LIST_PROJECTS
      save: {p: [id, project_id]}
    - call: BROWSERBASE__CREATE_CONTEXT
      args: {body: {projectId: '${p}'}}
      save: {k: [id, context_id]}
    - call: BROWSERBASE__GET_CONTEXT
      args: {path: {id: '${k}'}}
      has: ['${p}']
- name: a listed project is read by id
  kind: read-back
  steps:
    - call: BROWSERBASE__LIST_PROJECTS
      save: {p: [id, project_id], n: [name]}
    - call: BROWSERBASE__GET_PROJECT
      args: {path: {id: '${p}'}}
      has: ['${n}']
