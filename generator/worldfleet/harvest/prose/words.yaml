# What the verb of a tool's name says that it needs, where a page gives no parameters.
verbs:
  get: get fetch retrieve read describe show view load lookup inspect download
  list: list browse count enumerate
  search: search find query filter
  create: create add insert new make register post send upload submit log schedule book invite reply save store initiate
  update: update edit modify patch change rename move set put replace upsert write assign transition
  delete: delete remove destroy drop purge clear
  act: >
    archive unarchive trash untrash restore enable disable activate deactivate lock unlock pin unpin star unstar
    close reopen complete finish resolve cancel void refund pay ship approve reject accept decline confirm dismiss
    publish unpublish start stop restart pause resume suspend verify finalize merge revoke revert capture mark commit
    subscribe unsubscribe follow unfollow
  other: >
    run execute invoke call trigger generate convert calculate compute analyze export import render parse extract
    scrape crawl navigate click take test evaluate summarize translate ask sync deploy check validate compare explain
    manage link open copy clone fork push pull watch resend append compose play select switch wait
# These are nouns in a name that has another verb.
often_nouns: log run link book schedule query post filter commit view search download test check open order reply
# Words of a name that are not what it works on.
filler: a an the all many single specific new existing details detail info data id
prepositions: to from for in on of by with into as via using
# Nouns whose rows have a title, or a text, and no name.
titled: issue ticket task incident story bug document page article post event meeting epic request
textual: message comment note reply review email draft

# The words by which pages name a type.
types:
  string: string str text uuid url uri email enum path
  integer: integer int int32 int64 long
  number: number float double decimal numeric num
  boolean: boolean bool
  array: array list tuple
  object: object dict dictionary map record json
# A parameter with such a name takes one of a few values.
chosen: >-
  status state sort order direction type kind priority severity mode format level visibility role method action
  operation unit units period interval frequency
