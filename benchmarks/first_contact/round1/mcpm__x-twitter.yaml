- name: a draft and every part of a thread are listed together
  kind: read-back
  steps:
    - call: create_draft_tweet
      args: {content: Quartz Heron is at the sluice}
    - call: create_draft_thread
      args: {contents: [Quartz Egret lands first, Quartz Bittern follows at dusk]}
    - call: list_drafts
      has: [Quartz Heron is at the sluice, Quartz Egret lands first, Quartz Bittern follows at dusk]
- name: deleting a draft leaves a thread alone
  kind: delete
  steps:
    - call: create_draft_tweet
      args: {content: Saffron Newt count is filed}
    - call: create_draft_thread
      args: {contents: [Indigo Toad count begins, Indigo Toad count ends]}
    - call: list_drafts
      near: Saffron Newt
      save: {draft: [id, draft_id]}
    - call: delete_draft
      args: {draft_id: "${draft}"}
    - call: list_drafts
      has: [Indigo Toad count begins]
      lacks: [Saffron Newt]
- name: a deleted thread goes with all its parts
  kind: delete
  steps:
    - call: create_draft_thread
      args: {contents: [Basalt Otter roll call, Basalt Marten roll call]}
    - call: create_draft_tweet
      args: {content: Umber Vole stays home}
    - call: list_drafts
      near: Basalt Otter
      save: {thread: [id, draft_id, thread_id]}
    - call: delete_draft
      args: {draft_id: "${thread}"}
    - call: list_drafts
      has: [Umber Vole stays home]
      lacks: [Basalt Otter, Basalt Marten]
- name: a published draft is no longer a draft
  kind: transition
  steps:
    - call: create_draft_tweet
      args: {content: Garnet Moth flies tonight}
    - call: create_draft_thread
      args: {contents: [Jasper Cricket tunes up, Jasper Cricket plays on]}
    - call: list_drafts
      near: Garnet Moth
      save: {draft: [id, draft_id]}
    - call: publish_draft
      args: {draft_id: "${draft}"}
    - call: list_drafts
      has: [Jasper Cricket tunes up]
      lacks: [Garnet Moth]
- name: a deleted draft cannot be published
  kind: refusal
  steps:
    - call: create_draft_tweet
      args: {content: Topaz Ibis nests on pylons}
    - call: list_drafts
      near: Topaz Ibis
      save: {draft: [id, draft_id]}
    - call: delete_draft
      args: {draft_id: "${draft}"}
    - call: publish_draft
      args: {draft_id: "${draft}"}
      fails: true
