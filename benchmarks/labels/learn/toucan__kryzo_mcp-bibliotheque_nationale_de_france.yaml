version: 1
entities: {}
tools:
  search_by_title: lookup
  search_by_author: lookup
  search_by_subject: lookup
  search_by_date: lookup
  search_by_document_type: lookup
  advanced_search: lookup
  natural_language_search: lookup
  sequential_reporting: none
