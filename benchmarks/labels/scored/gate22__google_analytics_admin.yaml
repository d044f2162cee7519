version: 1
entities: {account: null, property: account, data_stream: property, custom_dimension: property, google_ads_link: property}
tools:
  GOOGLE_ANALYTICS_ADMIN__ACCOUNTS_LIST: list account
  GOOGLE_ANALYTICS_ADMIN__PROPERTIES_LIST: list property
  GOOGLE_ANALYTICS_ADMIN__DATA_STREAMS_LIST: list data_stream
  GOOGLE_ANALYTICS_ADMIN__CUSTOM_DIMENSIONS_CREATE: create custom_dimension
  GOOGLE_ANALYTICS_ADMIN__GOOGLE_ADS_LINKS_LIST: list google_ads_link
