version: 1
entities: {}
tools:
  get_post_by_id_tool: lookup
  search_posts: lookup
  get_posts_by_date: lookup
  get_posts_by_author_id: lookup
  analyze_post: lookup
  get_timeline_summary: lookup
  word_cloud_by_post_ids: lookup
  word_cloud_by_date_range: lookup
