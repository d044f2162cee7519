irregular:
  people: person
  children: child
  indexes: index
  indices: index
  matrices: matrix
  vertices: vertex
  analyses: analysis
  statuses: status
  aliases: alias
  caches: cache
  movies: movie
  cookies: cookie
  quizzes: quiz
  quizes: quiz
  buses: bus
  canvases: canvas
  ids: id
  ips: ip
  metadatas: metadata
  shelves: shelf
  leaves: leave
invariant: status alias news series analysis canvas data metadata media dns sms sys ts os aws https tls cms kubernetes analytics bus plus bonus focus campus corpus previous as is has this its us always does was
uncountable: data metadata media news series information analytics feedback

abbreviations:
  repo: repository
  org: organization
  organisation: organization
  doc: document
  db: database
  env: environment
  msg: message
  pr: pull request
  mr: merge request
  kb: knowledge base
  config: configuration
  app: application
  proj: project
  desc: description
  num: number
  dest: destination
  conn: connection
  txn: transaction
  acct: account
  src: source
  var: variable
  dir: directory
  prop: property
  ws: workspace
  convo: conversation
  info: information

# Words in a tool's name that say nothing about what it works on.
noise: api mcp tool controller v1 v2 v3 v4 v0 a an the single one specific existing multiple many several batch bulk all and or endpoint handler simple associated deprecated
searching: semantic fuzzy global quick smart hybrid vector keyword text full natural language deep similarity
batch: batch bulk multiple many several
prepositions: to from for in on of by with into under as at via using within inside
# Prepositions that say how a tool works, and not where.
means: by with using via as
# Those that may end a name, with nothing after them.
dangling: to for from by
# Too short to look for inside a run-together name.
syllables: ls as at in on of
# A last word that asks for the record itself.
facets: detail information metadata data overview full summary id record_detail exist
# Words that open a description of a tool that gives the whole record.
details: detail detailed information
# Parts of a record: its text, its children, and those that any record answers for.
bodies: content text body
outlines: schema structure tree overview
whole_records: profile content text body setting configuration definition property
# A first word that picks among records.
mine: my me own current authenticated self whoami logged
newest: latest last recent newest
top: root primary
harmless: available accessible visible assignable agile allowed supported known stored paginated advanced filtered other
children: child sub nested
plain_views: mine newest top harmless children
leading_views: mine newest harmless top

# Nouns that stand for whatever kinds of record the service has.
generic: object resource entity record item node graph everything data content
# Records that hold everything else, so that an agent is usually told which one to use.
tenants: workspace organization account tenant team site cloud company project user owner region environment portal store shop domain instance subscription group space business customer namespace database application drive collection index table bucket cluster
# Tenants of which one caller usually sees several.
divisions: project team group
# Records that take those nested in them along when they are deleted.
nested: page folder directory item file block node comment task
implicit: database table collection directory folder namespace tag label category topic deck
containers: collection directory folder index table database bucket
collections: collection index table
# A last word that adds nothing to the noun before it, unless such records are made too.
parts: content list item entry
# Figures and documents derived from records. A spec does not say what they hold.
derived: >
  status stat statistic metric analytics report graph log usage health count history summary schema diff insight score trend
  overview breakdown total aggregate chart forecast recommendation suggestion availability quota limit
  activity timeline tree outline structure capability help guide instruction example about prediction analysis
listable: status schema chart report example
people: user member person agent employee staff teammate
person_roles: assignee owner author creator reporter lead manager watcher follower collaborator member reviewer approver requester participant assigned_to created_by admin delegate subscriber
owners: creator author owner
# Usually free text, even where the service also keeps records of the same name.
loose: label tag category type status state branch priority role language version domain source environment region model topic template email message content text comment note file image url link key value event field
singular_only: setting configuration preference profile me content usage
texts: message comment post note reply email document memory tweet observation fact
remarks: message comment note reply conversation discussion story update
messages: message comment post note reply email
# Nouns that one service may use for one thing. They are merged only where that closes a gap.
synonyms:
  - channel conversation room chat
  - message email mail chat
  - message history reply
  - comment reply
  - entity node
  - user member person people profile me
  - issue ticket
  - task todo
  - task item
  - file item content
  - folder item
  - folder directory
  - document page note
  - document record
  - event meeting appointment
  - organization company
  - post tweet
  - memory fact knowledge
  - row record entry
  - status state
  - run execution
  - contact person

# Columns for records that no tool writes, so that the spec names none.
typical:
  user: name username email
  member person agent employee staff teammate collaborator contact customer subscriber follower: name email
  message reply: text author
  comment review note: body author
  issue ticket task incident alert story bug: title description status
  document page article post: title content
  event meeting: title start_time end_time
  commit: message author
  file attachment asset: name size url
  invoice payment charge order transaction refund payout dispute intent transfer: amount currency status
  balance: amount currency
  subscription run job build deployment execution session: status
  cycle sprint milestone iteration: name start_date end_date
  label tag: name color
  project repository team group channel board workspace space folder product collection dashboard: name description
typically_required: name title email username
typically_whole: amount size
