- name: a new space keeps its settings
  kind: read-back
  steps:
    - call: GOOGLE_MEET__SPACES_CREATE
      args: {body: {config: {moderation: 'ON', artifactConfig: {smartNotesConfig: {autoSmartNotesGeneration: 'ON'}}}}}
      save: {s: [name, id]}
    - call: GOOGLE_MEET__SPACES_GET
      args: {path: {name: '${s}'}}
      has: [moderation, '"ON"']
- name: smart notes are switched off for one space
  kind: update
  steps:
    - call: GOOGLE_MEET__SPACES_CREATE
      args: {body: {config: {artifactConfig: {smartNotesConfig: {autoSmartNotesGeneration: 'ON'}}}}}
      save: {s: [name, id]}
    - call: GOOGLE_MEET__SPACES_CONFIGURE_SMART_NOTES
      args: {path: {name: '${s}'}, query: {updateMask: config.artifactConfig.smartNotesConfig.autoSmartNotesGeneration}, body: {config: {artifactConfig: {smartNotesConfig: {autoSmartNotesGeneration: 'OFF'}}}}}
    - call: GOOGLE_MEET__SPACES_GET
      args: {path: {name: '${s}'}}
      has: ['"autoSmartNotesGeneration": "OFF"']
      lacks: ['"autoSmartNotesGeneration": "ON"']
- name: a listed conference is read by name
  kind: read-back
  steps:
    - call: GOOGLE_MEET__CONFERENCE_RECORDS_LIST
      save: {r: [name, id], t: [startTime, createTime, created_at]}
    - call: GOOGLE_MEET__CONFERENCE_RECORDS_GET
      args: {path: {name: '${r}'}}
      has: ['${t}']
- name: the next page holds another conference
  kind: paging
  steps:
    - call: GOOGLE_MEET__CONFERENCE_RECORDS_LIST
      args: {query: {pageSize: 1}}
      save: {r: [name, id], t: [nextPageToken, next_cursor, pageToken]}
    - call: GOOGLE_MEET__CONFERENCE_RECORDS_LIST
      args: {query: {pageSize: 1, pageToken: '${t}'}}
      lacks: ['"${r}"']
- name: a participant is reached through its conference
  kind: scope
  steps:
    - call: GOOGLE_MEET__CONFERENCE_RECORDS_LIST
      save: {r: [name, id]}
    - call: GOOGLE_MEET__PARTICIPANTS_LIST
      args: {path: {parent: '${r}'}}
      save: {p: [name, id], t: [earliestStartTime, displayName, createTime, created_at]}
    - call: GOOGLE_MEET__PARTICIPANTS_GET
      args: {path: {name: '${p}'}}
      has: ['${t}']
