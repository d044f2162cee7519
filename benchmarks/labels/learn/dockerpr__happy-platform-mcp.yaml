version: 1
entities: {incident: null, change_request: null, problem: null, comment: incident, change_comment: change_request, problem_comment: problem, work_note: incident, table: null, record: table, field: table, catalog_category: null, catalog_item: null, request: null, update_set: null, workflow: null, activity: workflow, transition: workflow, cmdb_ci: null, user_group: null, user: null}
tools:
  SN-Add-Change-Comment: create change_comment
  SN-Add-Comment: create comment
  SN-Add-Problem-Comment: create problem_comment
  SN-Add-Work-Notes: create work_note
  SN-Approve-Change: transition change_request
  SN-Assign-Change: update change_request
  SN-Assign-Incident: update incident
  SN-Batch-Create: create record
  SN-Batch-Update: update record
  SN-Catalog-Get-Categories: list catalog_category
  SN-Catalog-Get-Item: get catalog_item
  SN-Catalog-Search-Items: list catalog_item
  SN-Catalog-Submit: create request
  SN-Clone-Update-Set: create update_set
  SN-Close-Incident: transition incident
  SN-Close-Problem: transition problem
  SN-Create-Activity: create activity
  SN-Create-Fix-Script: none
  SN-Create-Incident: create incident
  SN-Create-Record: create record
  SN-Create-Transition: create transition
  SN-Create-Workflow: create workflow
  SN-Discover-Table-Schema: get table
  SN-Execute-Background-Script: none
  SN-Explain-Field: get field
  SN-Get-Current-Instance: none
  SN-Get-Current-Update-Set: get update_set
  SN-Get-Incident: get incident
  SN-Get-Record: get record
  SN-Get-Table-Schema: get table
  SN-Inspect-Update-Set: get update_set
  SN-List-Available-Tables: list table
  SN-List-ChangeRequests: list change_request
  SN-List-CmdbCis: list cmdb_ci
  SN-List-Incidents: list incident
  SN-List-Problems: list problem
  SN-List-SysUserGroups: list user_group
  SN-List-SysUsers: list user
  SN-List-Update-Sets: list update_set
  SN-Move-Records-To-Update-Set: update record
  SN-Natural-Language-Search: list record
  SN-Publish-Workflow: transition workflow
  SN-Query-Table: list record
  SN-Resolve-Incident: transition incident
  SN-Set-Current-Application: none
  SN-Set-Instance: none
  SN-Set-Update-Set: none
  SN-Update-Record: update record
  SN-Validate-Configuration: none
