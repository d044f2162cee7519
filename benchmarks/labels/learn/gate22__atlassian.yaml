version: 1
entities: {user: null, resource: null, project: null, issue: project, transition: issue, comment: issue, remote_issue_link: issue, issue_type: project}
tools:
  ATLASSIAN__ATLASSIANUSERINFO: get user
  ATLASSIAN__GETACCESSIBLEATLASSIANRESOURCES: list resource
  ATLASSIAN__GETJIRAISSUE: get issue
  ATLASSIAN__EDITJIRAISSUE: update issue
  ATLASSIAN__CREATEJIRAISSUE: create issue
  ATLASSIAN__GETTRANSITIONSFORJIRAISSUE: list transition
  ATLASSIAN__TRANSITIONJIRAISSUE: transition issue
  ATLASSIAN__LOOKUPJIRAACCOUNTID: list user
  ATLASSIAN__SEARCHJIRAISSUESUSINGJQL: list issue
  ATLASSIAN__ADDCOMMENTTOJIRAISSUE: create comment
  ATLASSIAN__GETJIRAISSUEREMOTEISSUELINKS: list remote_issue_link
  ATLASSIAN__GETVISIBLEJIRAPROJECTS: list project
  ATLASSIAN__GETJIRAPROJECTISSUETYPESMETADATA: list issue_type
  ATLASSIAN__SEARCH: list issue
  ATLASSIAN__FETCH: get issue
