- name: an entry is read back
  kind: read-back
  steps:
    - call: COGNITO_FORMS__GET_FORMS
      save: {form: [id, form_id]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Mira Talvane, Email: mira.talvane@example.com}}
      save: {a: [entry_id, id, number]}
    - call: COGNITO_FORMS__GET_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}}
      has: [Mira Talvane, mira.talvane@example.com]
- name: a patch changes only the field it names
  kind: update
  steps:
    - call: COGNITO_FORMS__GET_FORMS
      save: {form: [id, form_id]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Odo Brenwick, Email: odo.brenwick@example.com}}
      save: {a: [entry_id, id, number]}
    - call: COGNITO_FORMS__PATCH_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}, body: {Email: tide.clerk@example.com}}
    - call: COGNITO_FORMS__GET_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}}
      has: [Odo Brenwick, tide.clerk@example.com]
      lacks: [odo.brenwick@example.com]
- name: a patch leaves the other entry alone
  kind: scope
  steps:
    - call: COGNITO_FORMS__GET_FORMS
      save: {form: [id, form_id]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Ines Korvath, Email: ines.korvath@example.com}}
      save: {a: [entry_id, id, number]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Tavi Lomerand, Email: tavi.lomerand@example.com}}
      save: {b: [entry_id, id, number]}
    - call: COGNITO_FORMS__PATCH_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}, body: {Name: Ines Dravell}}
    - call: COGNITO_FORMS__GET_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${b}"}}
      has: [Tavi Lomerand]
      lacks: [Dravell]
    - call: COGNITO_FORMS__GET_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}}
      has: [Ines Dravell]
- name: a deleted entry is gone and its neighbour stays
  kind: delete
  steps:
    - call: COGNITO_FORMS__GET_FORMS
      save: {form: [id, form_id]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Sela Norquist, Email: sela.norquist@example.com}}
      save: {a: [entry_id, id, number]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Bram Ostrel, Email: bram.ostrel@example.com}}
      save: {b: [entry_id, id, number]}
    - call: COGNITO_FORMS__DELETE_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}}
    - call: COGNITO_FORMS__GET_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}}
      fails: true
    - call: COGNITO_FORMS__GET_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${b}"}}
      has: [Bram Ostrel]
- name: a deleted entry cannot be patched
  kind: refusal
  steps:
    - call: COGNITO_FORMS__GET_FORMS
      save: {form: [id, form_id]}
    - call: COGNITO_FORMS__POST_FORM_ENTRIES
      args: {path: {formId: "${form}"}, body: {Name: Yara Pendrake, Email: yara.pendrake@example.com}}
      save: {a: [entry_id, id, number]}
    - call: COGNITO_FORMS__DELETE_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}}
    - call: COGNITO_FORMS__PATCH_FORM_ENTRY
      args: {path: {formId: "${form}", entryId: "${a}"}, body: {Name: Yara Velmont}}
      fails: true
