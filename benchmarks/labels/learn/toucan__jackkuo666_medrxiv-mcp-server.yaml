version: 1
entities: {}
tools:
  search_medrxiv_key_words: lookup
  search_medrxiv_advanced: lookup
  get_medrxiv_metadata: lookup
