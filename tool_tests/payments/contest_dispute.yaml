version: 1
tool: contest_dispute
cases:
- name: sends evidence on the last day, once
  origin: independent
  steps:
  - insert: disputes
    values: {reason: fraudulent, due_on: '2026-01-15'}
    save: dispute
  - call: contest_dispute
    args: {dispute_id: '${dispute.id}', evidence: Signed for.}
    changes:
    - op: update
      table: disputes
      values: {status: under_review, evidence: Signed for.}
  - call: contest_dispute
    args: {dispute_id: '${dispute.id}', evidence: Signed for.}
    refused: no more evidence
- name: refuses late evidence
  origin: independent
  steps:
  - insert: disputes
    values: {reason: fraudulent, due_on: '2026-01-14'}
    save: dispute
  - call: contest_dispute
    args: {dispute_id: '${dispute.id}', evidence: Signed for.}
    refused: was due on 2026-01-14
- name: needs tracking for a parcel said not to have come
  origin: independent
  steps:
  - insert: disputes
    values: {reason: not_received, due_on: '2026-01-15'}
    save: dispute
  - call: contest_dispute
    args: {dispute_id: '${dispute.id}', evidence: Signed for.}
    refused: tracking_number
  - call: contest_dispute
    args: {dispute_id: '${dispute.id}', evidence: Signed for., tracking_number: TRK1}
    result: {tracking_number: TRK1}
