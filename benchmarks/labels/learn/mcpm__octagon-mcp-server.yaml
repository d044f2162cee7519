version: 1
entities: {}
tools:
  octagon-sec-agent: lookup
  octagon-transcripts-agent: lookup
  octagon-financials-agent: lookup
  octagon-stock-data-agent: lookup
  octagon-companies-agent: lookup
  octagon-funding-agent: lookup
  octagon-deals-agent: lookup
  octagon-investors-agent: lookup
  octagon-scraper-agent: lookup
  octagon-deep-research-agent: lookup
  octagon-debts-agent: lookup
