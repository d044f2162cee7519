# What a verb in a tool's name says that the tool does. The operations pass has the last word.
actions:
  get: get fetch retrieve read describe show view load lookup inspect obtain display check open
  list: list search find query browse filter enumerate count scan recall ls peek
  create: >
    create insert new make register post send upload submit log record schedule book invite provision issue
    place compose draft reply comment request ingest enqueue init initialize capture define raise report
    remember memorize propose hire onboard
  add: add append attach link associate assign apply tag label grant join subscribe follow watch enroll share connect
  remove: remove detach unlink disassociate dissociate unassign untag revoke leave unsubscribe unfollow unwatch unshare
  update: update edit modify patch change rename move transfer adjust configure replace alter scale resize reschedule transition amend toggle manage
  save: upsert save store set put write push
  delete: delete del destroy drop purge erase discard forget clear unregister deregister
  copy: copy replicate duplicate clone fork
  mark: mark
  other: >
    run execute exec invoke call trigger generate convert calculate compute analyze analyse download export import
    render parse extract scrape crawl navigate click type press scroll take test evaluate summarize translate
    ask sync build deploy install uninstall login logout authenticate authorize refresh rotate reset regenerate wait ping play
    compare explain optimize format switch select use process aggregate preview estimate predict train dump
    reorder sort rollback rerun retry resend upgrade migrate swap forward

# These are verbs wherever they stand. The others are often nouns.
sure: >
  get fetch retrieve create insert delete remove update add edit modify upsert describe destroy rename duplicate
  enumerate find execute generate
# These are nouns unless their place or the description says otherwise.
nouns: >
  issue comment request log record report schedule book draft invite link tag label run build test release view check
  filter count scan store change transfer transition block pin star lock refund merge end start place track reply
  type call export import sync process preview estimate format play use connect share watch grant display new copy fork
likely: list search query post put patch set send read save del write

# Verbs that change a record's state. A `flag` is a boolean column; `states` are the values that a status column
# may use for the outcome, best first. `once` refuses a record that is already so; `starts` creates when no record is named.
transitions:
  archive: {flag: archived, states: archived}
  unarchive: {flag: archived, to: false, states: active open}
  trash: {flag: trashed, states: trashed deleted}
  untrash: {flag: trashed, to: false, states: active}
  restore: {flag: archived trashed deleted, to: false, states: active}
  recover: {flag: deleted trashed archived, to: false, states: active}
  enable: {flag: enabled active, states: enabled active}
  disable: {flag: enabled active, to: false, states: disabled inactive}
  activate: {flag: active enabled, states: active enabled}
  reactivate: {flag: active enabled, states: active enabled}
  deactivate: {flag: active enabled, to: false, states: inactive deactivated disabled}
  lock: {flag: locked, states: locked}
  unlock: {flag: locked, to: false, states: unlocked active}
  pin: {flag: pinned}
  unpin: {flag: pinned, to: false}
  star: {flag: starred}
  unstar: {flag: starred, to: false}
  favorite: {flag: favorite}
  unfavorite: {flag: favorite, to: false}
  like: {flag: liked}
  unlike: {flag: liked, to: false}
  mute: {flag: muted}
  unmute: {flag: muted, to: false}
  hide: {flag: hidden}
  unhide: {flag: hidden, to: false}
  block: {flag: blocked, states: blocked}
  unblock: {flag: blocked, to: false, states: active}
  ban: {flag: banned, states: banned}
  unban: {flag: banned, to: false, states: active}
  validate: {flag: valid, states: valid validated}
  verify: {flag: verified, states: verified}
  close: {status: closed, states: closed done completed resolved}
  reopen: {status: open, flag: completed closed done, to: false, states: open opened reopened active todo pending}
  uncomplete: {status: open, flag: completed done, to: false, states: open active todo pending}
  complete: {status: completed, flag: completed done, states: completed complete done finished closed}
  finish: {status: finished, flag: finished completed done, states: finished completed done}
  resolve: {status: resolved, flag: resolved, states: resolved closed done}
  unresolve: {status: open, flag: resolved, to: false, states: unresolved open active}
  cancel: {status: canceled, states: canceled cancelled, once: true}
  abort: {status: aborted, states: aborted canceled cancelled, once: true}
  void: {status: void, states: void voided, once: true}
  refund: {status: refunded, states: refunded, once: true}
  pay: {status: paid, states: paid, once: true}
  fulfill: {status: fulfilled, states: fulfilled, once: true}
  ship: {status: shipped, states: shipped, once: true}
  dispatch: {status: dispatched, first: pending, states: dispatched shipped in_transit, once: true}
  deliver: {status: delivered, first: pending, states: delivered, once: true}
  receive: {status: received, first: pending, states: received, once: true}
  settle: {status: settled, first: pending, states: settled paid, once: true}
  expire: {status: expired, states: expired}
  retire: {status: retired, states: retired}
  deprecate: {status: deprecated, states: deprecated}
  withdraw: {status: withdrawn, states: withdrawn, once: true}
  freeze: {flag: frozen, states: frozen}
  unfreeze: {flag: frozen, to: false, states: active}
  finalize: {status: finalized, first: draft, states: finalized final completed open, once: true}
  merge: {status: merged, states: merged closed, once: true}
  approve: {status: approved, first: pending, states: approved accepted}
  accept: {status: accepted, first: pending, states: accepted approved}
  confirm: {status: confirmed, first: pending, states: confirmed}
  reject: {status: rejected, first: pending, states: rejected declined denied}
  decline: {status: declined, first: pending, states: declined rejected}
  deny: {status: denied, first: pending, states: denied rejected}
  dismiss: {status: dismissed, states: dismissed}
  ignore: {status: ignored, states: ignored}
  acknowledge: {status: acknowledged, states: acknowledged}
  escalate: {status: escalated, states: escalated}
  snooze: {status: snoozed, states: snoozed}
  publish: {status: published, flag: published, first: draft, states: published live public active, starts: true}
  unpublish: {status: draft, flag: published, to: false, first: draft, states: draft unpublished private}
  start: {status: running, first: running, states: running started in_progress active, starts: true}
  launch: {status: running, first: running, states: running launched active, starts: true}
  begin: {status: in_progress, states: in_progress running started active, starts: true}
  restart: {status: running, first: running, states: running active}
  stop: {status: stopped, first: running, states: stopped ended completed}
  end: {status: ended, states: ended completed closed}
  terminate: {status: terminated, first: running, states: terminated stopped, once: true}
  release: {status: released, states: released}
  pause: {status: paused, flag: paused, states: paused suspended}
  unpause: {status: active, flag: paused, to: false, states: active running}
  resume: {status: active, flag: paused, to: false, states: active running}
  suspend: {status: suspended, flag: suspended, states: suspended paused}
  unsuspend: {status: active, flag: suspended, to: false, states: active}

# The outcome of these verbs when they name an existing record instead of making one.
outcomes:
  send: {status: sent, first: draft, states: sent, once: true}
  submit: {status: submitted, first: draft, states: submitted pending in_review, once: true}
  schedule: {status: scheduled, first: draft, states: scheduled}
  capture: {status: captured, states: captured succeeded, once: true}
  revoke: {status: revoked, states: revoked, once: true}

# Irregular verbs, and the state that each leaves.
participles: {
  bind: bound, break: broken, build: built, buy: bought, choose: chosen, draw: drawn, find: found, forgive: forgiven,
  freeze: frozen, give: given, hide: hidden, hold: held, leave: left, lend: lent, lose: lost, override: overridden,
  pay: paid, repay: repaid, sell: sold, send: sent, spend: spent, take: taken, uphold: upheld, win: won,
  withdraw: withdrawn, withhold: withheld, write: written}

# What "mark as ..." may end with, and the verb that it amounts to.
marks:
  done: complete
  complete: complete
  completed: complete
  incomplete: uncomplete
  undone: uncomplete
  resolved: resolve
  paid: pay
  closed: close
  read: {flag: read}
  unread: {flag: read, to: false}
  seen: {flag: seen}
  spam: {flag: spam}
  important: {flag: important}

# Verbs that start some work, and the records that a service may keep of it.
launches:
  run: run execution job
  execute: execution run job
  trigger: run execution job build deployment
  invoke: invocation run execution
  deploy: deployment deploy
  build: build
  export: export
  import: import
  install: installation
  book: booking appointment reservation
  invite: invitation
  submit: submission
  subscribe: subscription
  enroll: enrollment

# Words in the name of a tool that does several things.
umbrellas: manage management manager write read operation operations action actions crud ops

remembering: remember memorize recall forget

# Verbs that are also the record that they make.
self_naming: comment reply draft invite request tag label log

# Verbs that say "get" in a description, and those that may be a method in a name.
giving: return provide give
http_methods: post put patch
# Words after such a method that repeat what the description says.
after_method: query search create update
# Verbs that put a record somewhere else, and those that bring one back into use.
moving: move transfer assign transition
reviving: activate reactivate enable restore
# Verbs by which the caller attaches to a record, and the flag that each sets or clears.
memberships: {follow: followed, watch: watched, subscribe: subscribed, join: joined, leave: joined}
# States that only a record that was open can reach.
closing_states: closed completed resolved merged
