version: 1
entities: {}
tools:
  airbnb_search: lookup
  airbnb_listing_details: lookup
