version: 1
entities: {}
tools:
  brave_web_search: lookup
  brave_local_search: lookup
  brave_video_search: lookup
  brave_image_search: lookup
  brave_news_search: lookup
  brave_summarizer: none
  brave_llm_context: lookup
  brave_place_search: lookup
