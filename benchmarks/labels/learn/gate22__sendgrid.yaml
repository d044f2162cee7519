version: 1
entities: {email: null, domain_authentication: null, branded_link: null, verified_sender: null, design: null, click_tracking_setting: null, tracking_setting: null, google_analytics_setting: null, open_tracking_setting: null, subscription_tracking_setting: null, event_webhook: null, parse_webhook: null}
tools:
  SENDGRID__SEND_EMAIL: create email
  SENDGRID__CREATE_DOMAIN_AUTHENTICATION: create domain_authentication
  SENDGRID__GET_DEFAULT_DOMAIN_AUTHENTICATION: get domain_authentication
  SENDGRID__GET_DOMAIN_AUTHENTICATION_BY_ID: get domain_authentication
  SENDGRID__LIST_AUTHENTICATED_DOMAINS: list domain_authentication
  SENDGRID__VALIDATE_DOMAIN_AUTHENTICATION: transition domain_authentication
  SENDGRID__UPDATE_DOMAIN_AUTHENTICATION: update domain_authentication
  SENDGRID__DELETE_DOMAIN_AUTHENTICATION: delete domain_authentication
  SENDGRID__LIST_BRANDED_LINKS: list branded_link
  SENDGRID__ASSOCIATE_DOMAIN_WITH_SUBUSER: link domain_authentication
  SENDGRID__EMAIL_DNS_RECORDS: none
  SENDGRID__CREATE_BRANDED_LINK: create branded_link
  SENDGRID__VALIDATE_BRANDED_LINK: transition branded_link
  SENDGRID__GET_DEFAULT_BRANDED_LINK: get branded_link
  SENDGRID__GET_BRANDED_LINK: get branded_link
  SENDGRID__UPDATE_BRANDED_LINK: update branded_link
  SENDGRID__DELETE_BRANDED_LINK: delete branded_link
  SENDGRID__CREATE_VERIFIED_SENDER: create verified_sender
  SENDGRID__GET_ALL_VERIFIED_SENDERS: list verified_sender
  SENDGRID__EDIT_VERIFIED_SENDER: update verified_sender
  SENDGRID__DELETE_VERIFIED_SENDER: delete verified_sender
  SENDGRID__GET_COMPLETED_STEPS: lookup
  SENDGRID__GET_DOMAIN_WARN_LIST: lookup
  SENDGRID__GET_ENGAGEMENT_QUALITY_SCORES: lookup
  SENDGRID__GET_SUBUSERS_ENGAGEMENT_QUALITY_SCORES: lookup
  SENDGRID__CREATE_DESIGN: create design
  SENDGRID__DUPLICATE_DESIGN: create design
  SENDGRID__GET_DESIGN: get design
  SENDGRID__GET_CLICK_TRACKING_SETTINGS: get click_tracking_setting
  SENDGRID__LIST_DESIGNS: list design
  SENDGRID__UPDATE_DESIGN: update design
  SENDGRID__DUPLICATE_PREBUILT_DESIGN: create design
  SENDGRID__GET_PREBUILT_DESIGN: lookup
  SENDGRID__LIST_PREBUILT_DESIGNS: lookup
  SENDGRID__DELETE_DESIGN: delete design
  SENDGRID__GET_TRACKING_SETTINGS: list tracking_setting
  SENDGRID__UPDATE_CLICK_TRACKING_SETTINGS: update click_tracking_setting
  SENDGRID__GET_GOOGLE_ANALYTICS_SETTINGS: get google_analytics_setting
  SENDGRID__UPDATE_GOOGLE_ANALYTICS_SETTINGS: update google_analytics_setting
  SENDGRID__GET_OPEN_TRACKING_SETTINGS: get open_tracking_setting
  SENDGRID__UPDATE_OPEN_TRACKING_SETTINGS: update open_tracking_setting
  SENDGRID__GET_SUBSCRIPTION_TRACKING_SETTINGS: get subscription_tracking_setting
  SENDGRID__UPDATE_SUBSCRIPTION_TRACKING_SETTINGS: update subscription_tracking_setting
  SENDGRID__GET_GLOBAL_STATS: lookup
  SENDGRID__GET_BROWSER_STATS: lookup
  SENDGRID__GET_CLIENT_TYPE_STATS: lookup
  SENDGRID__GET_CLIENTS_STATS: lookup
  SENDGRID__GET_GEO_STATS: lookup
  SENDGRID__GET_DEVICES_STATS: lookup
  SENDGRID__GET_MAILBOX_PROVIDERS_STATS: lookup
  SENDGRID__CREATE_EVENT_WEBHOOK: create event_webhook
  SENDGRID__TEST_EVENT_WEBHOOK: none
  SENDGRID__GET_EVENT_WEBHOOK_SETTINGS: get event_webhook
  SENDGRID__UPDATE_EVENT_WEBHOOK_SETTINGS: update event_webhook
  SENDGRID__DELETE_EVENT_WEBHOOK: delete event_webhook
  SENDGRID__TOGGLE_SIGNATURE_VERIFICATION: update event_webhook
  SENDGRID__GET_SIGNED_WEBHOOK_PUBLIC_KEY: get event_webhook
  SENDGRID__GET_PARSE_WEBHOOK_SETTINGS: list parse_webhook
  SENDGRID__GET_PARSE_WEBHOOK_STATS: lookup
  SENDGRID__GET_ALL_EVENT_WEBHOOKS: list event_webhook
  SENDGRID__CREATE_PARSE_WEBHOOK: create parse_webhook
  SENDGRID__LIST_PARSE_WEBHOOKS: list parse_webhook
  SENDGRID__GET_PARSE_WEBHOOK: get parse_webhook
  SENDGRID__UPDATE_PARSE_WEBHOOK: update parse_webhook
  SENDGRID__DELETE_PARSE_WEBHOOK: delete parse_webhook
