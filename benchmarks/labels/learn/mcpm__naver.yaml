version: 1
entities: {}
tools:
  search_blog: lookup
  search_news: lookup
  search_book: lookup
  get_book_adv: lookup
  adult_check: lookup
  search_encyc: lookup
  search_cafe_article: lookup
  search_kin: lookup
  search_local: lookup
  fix_spelling: lookup
  search_webkr: lookup
  search_image: lookup
  search_shop: lookup
  search_doc: lookup
