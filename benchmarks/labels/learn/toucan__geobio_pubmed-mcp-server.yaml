version: 1
entities: {}
tools:
  search_pubmed_key_words: lookup
  search_pubmed_advanced: lookup
  get_pubmed_article_metadata: lookup
  download_pubmed_pdf: none
