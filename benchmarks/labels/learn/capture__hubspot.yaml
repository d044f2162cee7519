version: 1
entities: {user: null, object: null, association_definition: null, association: object, property: null, engagement: null, schema: null, workflow: null}
tools:
  hubspot-get-user-details: get user
  hubspot-list-objects: list object
  hubspot-search-objects: list object
  hubspot-batch-create-associations: link object
  hubspot-get-association-definitions: list association_definition
  hubspot-list-associations: list association
  hubspot-batch-create-objects: create object
  hubspot-batch-update-objects: update object
  hubspot-batch-read-objects: get object
  hubspot-list-properties: list property
  hubspot-get-property: get property
  hubspot-create-property: create property
  hubspot-update-property: update property
  hubspot-create-engagement: create engagement
  hubspot-get-engagement: get engagement
  hubspot-update-engagement: update engagement
  hubspot-generate-feedback-link: none
  hubspot-get-schemas: list schema
  hubspot-get-link: compute
  hubspot-list-workflows: list workflow
  hubspot-get-workflow: get workflow
