version: 1
entities: {}
tools:
  NOTTE__START_SESSION: none
  NOTTE__OBSERVE_PAGE: none
  NOTTE__SCRAPE_DATA: none
