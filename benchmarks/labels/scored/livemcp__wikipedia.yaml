version: 1
entities: {}
tools:
  search_wikipedia: lookup
  get_article: lookup
  get_summary: lookup
  summarize_article_for_query: lookup
  summarize_article_section: lookup
  extract_key_facts: lookup
  get_related_topics: lookup
  get_sections: lookup
  get_links: lookup
