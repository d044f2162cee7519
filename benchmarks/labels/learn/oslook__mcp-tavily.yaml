version: 1
entities: {}
tools:
  tavily_web_search: lookup
  tavily_answer_search: lookup
  tavily_news_search: lookup
