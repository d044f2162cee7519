# Names are in snake case, with each word singular and abbreviations spelled out.

# Objects that only wrap other parameters, by their whole name or its last word.
envelopes: body path query param parameter data input request payload property attribute field option filter update argument arg header nested detail change patch criteria pagination paging value object record item entity spec model dto form
# Free-form objects that are a record's content, and keep their name.
contents: field property attribute metadata setting configuration
# Of those, the ones whose entries may be the record's own fields.
field_sets: field property attribute
# First words of an envelope that holds fields of the record, and envelopes that never do.
more_fields: update request extra additional
opaque_envelopes: filter header option query value spec
# As text, these are content, even where they are said to hold JSON.
raw_contents: body data value input request payload
# A parameter that says which field to change.
field_names: field field_name attribute
batches: item input record update request data entity object row entry operation document deletion change element value

id_suffixes: id pid uuid uid guid gid sid jid iid identifier pk ts ref arn urn
name_suffixes: sku key number slug name handle code title path sha username login email url uri permalink
# Those that an update may change, and those that tools may offer as a record's key.
renamable: name title key slug
key_suffixes: number key slug
# Words before a suffix that name no kind of record: `sys_id`, `display_name`.
empty_stems: sys unique display full
# Words before an id that say which part a record plays.
self_references: parent thread reply_to in_reply_to reply_to_message
directions: add remove new target destination source old current
# First words that say what to do with a value, and so are no part of its column's name.
changes: add remove new target destination
# First words of a parameter that says where a record goes.
destinations: new target destination to
# First words of a parameter that names a record other than the one worked on.
elsewhere: new target destination to after before next previous starting ending related exclude
foreign: external remote third client_side idempotency request correlation trace tax
# Last words of a delete's parameter that may name a part of the record, and of those that never do.
parts: key path field attribute property member value element item entry line row column index position tag label
remarks: reason message comment note description sha etag version revision token password type kind
implied: {ts: message, timestamp: message}

titles: title name subject summary display_name short_description label full_name filename file_name path headline topic content text question domain email username user_name key url message body prompt
natural_keys: sku name key slug path title email username user_name handle code filename file_name label url domain symbol
# Names that seeding makes up well without a template.
seeded_names: name title email username path
# Fields that a filter matches in part.
prose: name title description subject summary content
texts: content text body markdown html description note
enumerated: status state stage priority type visibility role action operation
statuses: status state stage
# The states that a new record may be in, likeliest first.
first_states: draft new open opened not_started todo to_do pending backlog created triggered unresolved queued active
created: created_at created create_time created_time created_date date_created created_on creation_date creation_time
updated: updated_at updated update_time updated_time modified modified_at last_modified modified_time date_updated last_updated updated_date last_edited_time
starts: start start_time start_date start_at start_date_time begin date time timestamp due_date due occurred_at
aliases: me my home primary default self current master main root

switches: action method operation op command mode verb
type_switches: type kind resource entity object

credentials: api_key apikey access_token token auth_token authorization bearer_token api_token auth secret_key api_secret client_secret refresh_token credential auth_token_id private_token session_token oauth_token
connections: url uri host endpoint server instance profile password token secret port connection output email
secrets: password secret private_key client_secret

dry_run: dry_run validate_only simulate preview_only

list:
  limit: limit max_result per_page page_size max_record count size top max max_item number_result max_count first take result_per_page page_limit item_per_page n n_result top_k k top_n number_of_result batch_size return_limit result_limit per row last
  offset: offset skip start_at start_index start from
  page: page page_number page_no pageno page_index current_page
  cursor: cursor page_token next_page_token start_cursor after starting_after next_cursor next_token continuation_token continuation pagination_token marker after_id next skip_token page_cursor after_key token next_page
  sort: sort sort_by order_by orderby sort_field sort_key sorting ordering order_field sort_column sort_on sortby order_column
  order: order direction sort_order sort_direction sort_directory order_direction order_directory descending description reverse
  fields: field select property projection column return_field attribute opt_field include_field
  search: search keyword search_term term search_text text search_string contain search_keyword phrase pattern search_value key_word question name_prefix search_phrase
  query: query q search_query filter jql cql soql where filter_by_formula formula filter_group filter_expression condition criteria filter_query query_string expression sysparm_query wiql filter_by query_text clause
backward: before ending_before previous prev_cursor before_id previous_cursor last_id
searched_fields: field_id search_field query_by
# Last words of a free-form object that is a query.
query_objects: filter where query condition metadata body
# Last words that only say that a filter compares for equality.
equalities: any in eq equal
# Values of a filter that select every row.
wildcards: "all any *"
matching:
  contains: contain filter pattern search like query
  prefix: prefix
showing:
  include: include show with
  exclude: exclude hide
  only: only

lower_bounds: after since from min minimum gte gt start begin oldest earliest newer greater
upper_bounds: before until to max maximum lte lt end latest till older less
time_words: date time at timestamp datetime day than
time_bounds: after before since until
moments: created updated modified due

# Rows with one of these set are left out of lists unless asked for.
hidden: archived trashed deleted hidden trash spam
# What "include ..." may refer to, when it is about which rows are listed.
states: archived trashed deleted hidden completed closed resolved done cancelled canceled expired draft private suspended
# Places that stand for a state.
places: {trash: trashed, spam: trashed}
finished: done completed complete closed resolved finished canceled cancelled approved archived
flags: active enabled public private billable read unread favorite default done draft open verified shared starred pinned paused
# Words in a name that pick records by when they are due.
times:
  overdue: {lt: today}
  due_today: {eq: today}
  today: {eq: today}
  upcoming: {gte: today}
opposites: {unread: read, inactive: active, disabled: enabled}
set_by_default: active enabled open

# Options that change how a call is carried out or shown, and not what is stored or selected.
options: >
  format response_format output_format verbose expand include timeout timeout_ms timeout_second locale language lang time_zone timezone tz
  pretty pretty_print detail_level detail depth max_depth raw refresh force confirm confirmation notify send_notification send_update silent
  idempotency_key content_type_header accept api_version wait async sync_token inclusive minimal_output view embed populate cache no_cache debug
  user_agent request_id max_length truncate encoding recursive cascade permanent hard_delete overwrite update_mask mask return_field
  quota_user alt callback upload_type supports_all_drive mode search_type query_type search_mode case_sensitive exact exact_match fuzzy threshold
  min_score strict context explanation reasoning rationale intent
# Of those, the ones that are content when a record is written.
written_options: recursive user_agent language lang locale time_zone timezone format mode context encoding threshold timeout depth view detail
option_prefixes: include with return show use skip expand unfurl fetch load omit validate force send notify auto
write_option_prefixes: return include expand unfurl skip force notify
