version: 1
entities: {booking: null}
tools:
  find-place: lookup
  search-hotels: lookup
  load-more-hotels: lookup
  get-hotel-details: lookup
  book-hotel: create booking
  get-facilities: lookup
