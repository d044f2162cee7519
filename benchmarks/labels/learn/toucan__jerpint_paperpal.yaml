version: 1
entities: {}
tools:
  semantic_search_papers_on_huggingface: lookup
  fetch_paper_details_from_arxiv: lookup
