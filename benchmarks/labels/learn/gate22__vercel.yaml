version: 1
entities: {project: null, deployment: project, domain: project, environment_variable: project}
tools:
  VERCEL__GET_URL_TO_INSTALL_VERCEL_APP_IN_GITHUB: none
  VERCEL__CREATE_PROJECT: create project
  VERCEL__UPDATE_PROJECT: update project
  VERCEL__LIST_PROJECTS: list project
  VERCEL__FIND_PROJECT_BY_ID_OR_NAME: get project
  VERCEL__DELETE_PROJECT: delete project
  VERCEL__DEPLOY: create deployment
  VERCEL__LIST_DEPLOYMENTS: list deployment
  VERCEL__GET_DEPLOYMENT: get deployment
  VERCEL__GET_DEPLOYMENT_EVENTS: none
  VERCEL__ADD_DOMAIN_TO_PROJECT: create domain
  VERCEL__RETRIEVE_PROJECT_DOMAINS: list domain
  VERCEL__GET_A_PROJECT_DOMAIN: get domain
  VERCEL__REMOVE_DOMAIN_FROM_PROJECT: delete domain
  VERCEL__CREATE_ENVIRONMENT_VARIABLES: create environment_variable
  VERCEL__EDIT_ENVIRONMENT_VARIABLE: update environment_variable
  VERCEL__REMOVE_ENVIRONMENT_VARIABLE: delete environment_variable
  VERCEL__RETRIEVE_ENVIRONMENT_VARIABLES: list environment_variable
  VERCEL__RETRIEVE_DECRYPTED_ENVIRONMENT_VARIABLE: get environment_variable
