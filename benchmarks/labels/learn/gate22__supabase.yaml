version: 1
entities: {organization: null, project: organization, member: organization, sso_provider: project, auth_config: project, api_key: project, edge_function: project}
tools:
  SUPABASE__CREATE_ORGANIZATION: create organization
  SUPABASE__LIST_PROJECTS: list project
  SUPABASE__GET_PROJECT: get project
  SUPABASE__CREATE_SSO_PROVIDER: create sso_provider
  SUPABASE__REMOVE_SSO_PROVIDER: delete sso_provider
  SUPABASE__GET_SSO_PROVIDER: get sso_provider
  SUPABASE__GET_AUTH_CONFIG: get auth_config
  SUPABASE__LIST_SSO_PROVIDERS: list sso_provider
  SUPABASE__DISABLE_READONLY_MODE: transition project
  SUPABASE__GENERATE_TYPESCRIPT_TYPES: none
  SUPABASE__LIST_ORGANIZATIONS: list organization
  SUPABASE__LIST_ORGANIZATION_MEMBERS: list member
  SUPABASE__GET_ORGANIZATION: get organization
  SUPABASE__CREATE_PROJECT: create project
  SUPABASE__DELETE_PROJECT: delete project
  SUPABASE__RESTORE_PROJECT: transition project
  SUPABASE__PAUSE_PROJECT: transition project
  SUPABASE__CANCEL_PROJECT_RESTORATION: transition project
  SUPABASE__GET_PROJECT_HEALTH_STATUS: none
  SUPABASE__GET_PROJECT_API_KEYS: list api_key
  SUPABASE__RUN_SQL_QUERY: none
  SUPABASE__LIST_ALL_EDGE_FUNCTIONS: list edge_function
  SUPABASE__CREATE_EDGE_FUNCTION: create edge_function
  SUPABASE__DELETE_EDGE_FUNCTION: delete edge_function
  SUPABASE__GET_EDGE_FUNCTION: get edge_function
  SUPABASE__UPDATE_EDGE_FUNCTION: update edge_function
  SUPABASE__GET_EDGE_FUNCTION_BODY: get edge_function
