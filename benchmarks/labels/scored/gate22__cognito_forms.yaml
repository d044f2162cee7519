version: 1
entities: {form: null, entry: form}
tools:
  COGNITO_FORMS__GET_FORMS: list form
  COGNITO_FORMS__POST_FORM_ENTRIES: create entry
  COGNITO_FORMS__GET_FORM_ENTRY: get entry
  COGNITO_FORMS__DELETE_FORM_ENTRY: delete entry
  COGNITO_FORMS__PATCH_FORM_ENTRY: update entry
