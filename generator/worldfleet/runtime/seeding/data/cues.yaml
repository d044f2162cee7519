# Single words that hint at what a table or a column is.

# Endings of a noun that add nothing to it: "order details".
views: [detail, details, info, data, summary, result, results, overview, metadata, definition]
# Endings of a column's name that say only how the value is written.
notations: [md, raw, plain, string, str, json, iso, utc, hex, list, array, input, cents, ms]

# The kind of column for each JSON Schema format.
formats: {email: email, idn-email: email, uri: url, url: url, uuid: own_id, hostname: domain, ipv4: ip}
ids: [id, uuid, guid, gid, sid]
# Words before "id" that make it the row's own.
own: [external, unique, global, client, request, trace, correlation, transaction, sys, node, legacy]

# Words for the part that a colleague plays in a row. Words for one part name one person.
parts: {from: from, sender: from, reply: from, to: to, recipient: to, receiver: to, cc: cc, bcc: bcc,
  assignee: assignee, assigned: assignee, responsible: assignee, agent: assignee, owner: owner, lead: owner,
  author: author, creator: author, created: author, reporter: author, organizer: author, committer: author,
  requester: author, requested: author, caller: author, user: user, member: user, employee: user, actor: user,
  reviewer: reviewer, approver: reviewer, manager: manager, attendee: guest, participant: guest,
  invitee: guest, guest: guest, watcher: guest, follower: guest, collaborator: guest, delegate: guest}
# Words for the outsider that a row is about.
clients: [customer, contact, buyer, billing, shipping, payer, vendor, supplier]

# States and flags.
done: [done, closed, complete, completed, resolved, paid, merged, finished, sent, published, delivered, shipped,
  fulfilled, succeeded, success, successful, approved, accepted, won, released, ended, checked, processed, ready]
removed: [archived, deleted, trashed, trash, removed, canceled, cancelled, void, voided, deactivated, suspended,
  disabled, inactive, revoked, banned, spam, expired, retired]
rare: [hidden, locked, blocked, muted, draft, private, bot, restricted, deprecated, paused, flagged, template,
  fork, unsubscribed, guest, test, failed, error, readonly, refunded, disputed, delinquent]
normal: [active, enabled, visible, verified, billable, available, valid, confirmed, public, subscribed, open,
  member, live, selected]
first: [default, primary, admin, owner, main, current, me, self]

# The last word of a name that holds a time.
time_words: [at, "on", date, time, datetime, timestamp, ts, until, since]
# Whole endings that hold one, and its moment.
times: {start: start, end: end, due: end, deadline: end, created: created, updated: updated, modified: updated,
  lastmodified: updated, expires: expiry, expiry: expiry, expiration: expiry, birthday: birth, dob: birth,
  birthdate: birth, createdate: created, lastmodifieddate: updated, closedate: end, lastlogin: updated,
  lastseen: updated, when: own, postat: next, sendat: next, validfrom: start, validto: expiry}
# Words that say which moment.
moments: {start: start, starts: start, started: start, begin: start, departure: start, from: start,
  end: end, ends: end, stop: end, finish: end, due: end, deadline: end, target: end, close: end, release: end,
  delivery: end, arrival: end, to: end, created: created, creation: created, create: created, added: created,
  joined: created, hire: created, issued: created, issue: created, opened: created, received: created,
  logged: created, updated: updated, update: updated, modified: updated, edited: updated, expires: expiry,
  expiry: expiry, expiration: expiry, expire: expiry, until: expiry, renewal: expiry, birth: birth,
  next: next, scheduled: next, remind: next, reminder: next}
