version: 1
entities: {scope: null, profile: null}
tools:
  create_scope: create scope
  update_my_profile: update profile
  get_my_profile: get profile
  get_profile: get profile
  search_profiles: list profile
