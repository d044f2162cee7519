version: 1
entities: {site: null, account: null, env_variable: account, deploy: site, deploy_key: null, build_hook: site}
tools:
  NETLIFY__DELETE_SITE: delete site
  NETLIFY__GET_ACCOUNTS: list account
  NETLIFY__GET_ACCOUNT_BY_ID: get account
  NETLIFY__CREATE_SITE: create site
  NETLIFY__GET_SITES: list site
  NETLIFY__GET_SITE: get site
  NETLIFY__UPDATE_SITE: update site
  NETLIFY__GET_ENV_VARIABLES: list env_variable
  NETLIFY__GET_DEPLOY: get deploy
  NETLIFY__LIST_DEPLOYS: list deploy
  NETLIFY__GET_SITE_DEPLOY: get deploy
  NETLIFY__CREATE_DEPLOY_KEY: create deploy_key
  NETLIFY__GET_DEPLOY_KEY: get deploy_key
  NETLIFY__LIST_DEPLOY_KEYS: list deploy_key
  NETLIFY__DELETE_DEPLOY_KEY: delete deploy_key
  NETLIFY__CREATE_BUILD_HOOK: create build_hook
  NETLIFY__TRIGGER_BUILD_HOOK: none
