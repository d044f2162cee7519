version: 1
entities: {zone: null, dns_record: zone}
tools:
  CLOUDFLARE__GET_ZONE_DETAILS: get zone
  CLOUDFLARE__LIST_ZONES: list zone
  CLOUDFLARE__LIST_ZONE_DNS_RECORDS: list dns_record
  CLOUDFLARE__CREATE_ZONE_DNS_RECORD: create dns_record
  CLOUDFLARE__DELETE_ZONE_DNS_RECORD: delete dns_record
  CLOUDFLARE__GET_ZONE_DNS_RECORD_DETAILS: get dns_record
  CLOUDFLARE__UPDATE_ZONE_DNS_RECORD: update dns_record
