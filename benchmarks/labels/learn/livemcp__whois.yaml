version: 1
entities: {}
tools:
  whois_domain: lookup
  whois_tld: lookup
  whois_ip: lookup
  whois_as: lookup
