version: 1
entities: {}
tools:
  get_sitemap_tree: lookup
  get_sitemap_pages: lookup
  get_sitemap_stats: lookup
  parse_sitemap_content: compute
