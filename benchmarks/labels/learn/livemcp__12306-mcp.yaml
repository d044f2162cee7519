version: 1
entities: {}
tools:
  get-current-date: lookup
  get-stations-code-in-city: lookup
  get-station-code-of-citys: lookup
  get-station-code-by-names: lookup
  get-station-by-telecode: lookup
  get-tickets: lookup
  get-interline-tickets: lookup
  get-train-route-stations: lookup
