version: 1
tool: resolve_claim
cases:
- name: records the decision
  origin: independent
  steps:
  - {insert: claims, save: claim}
  - call: resolve_claim
    args: {claim_id: '${claim.id}', outcome: paid}
    changes: [{op: update, table: claims, values: {status: paid}}]
- name: refuses a claim that was decided
  origin: independent
  steps:
  - {insert: claims, values: {status: denied}, save: claim}
  - call: resolve_claim
    args: {claim_id: '${claim.id}', outcome: paid}
    refused: already denied
