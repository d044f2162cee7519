# What HTTP APIs say, beyond the rules author's vocabulary. Names are in snake case, each word singular.

# Verbs in a path, by what they do. These win over the rules author's.
actions:
  get: info lookup exist
  list: scroll
  create: supply buy
  add: invite
  remove: kick
  update: set convert revert
  other: clear open connect join leave share request
  send: send email remind resend notify reply
# Verbs that are an action even in the path of a GET.
plain_verbs: get list find search query fetch retrieve lookup scroll count info login logout download export test revoke uninstall connect authorize
# Parts of a path that name nothing.
noise: api rest json xml yaml latest beta
# Last parts of a path that pick among the rows of the part before.
selves: me my self current own myself whoami
everything: all bulk batch
# What a path offers that is not a record's own to keep.
sessions: oauth oauth2 login logout auth authorize token
bins: trash bin recycle_bin

# Properties of a response that hold the record or the rows.
holders: data item entry result value record row response content payload element node edge hit embedded
# Those that stand beside them. A name counts if all its words are here.
beside: >
  ok success status code message error warning problem meta metadata response request link pagination paging page cursor next previous prev
  last first has more total count size limit offset marker token start end per type kind object etag url uri href self raw order sort time
  result item entry record service resource operation cache ts scroll param
own_keys: id sid uuid gid guid uid
# Endings of a schema's name that do not change which record it is.
variants: full mini base basic simple summary detail model dto read out output view resource schema object response

# Parameters that hold others, in a request that lists.
wrappers: filter pagination page paging option param parameter criteria search
# Parameters that change how a call is carried out, beyond the rules author's.
options: content_type if_match if_none_match as_user summarize_error pass_through total_required summary_only
# Words that end a reference: `dispute_reference`.
references: reference ref number code key
# The records that `me` is one of.
people: user admin member account person profile
# Parts of a path that are the bytes of the record before them.
contents: content download raw file data
# What a record calls the people who belong to it.
members: member participant
# The record that a verb of sending leaves, where that is not the verb itself.
sent: {remind: reminder, resend: reminder, notify: notification}
