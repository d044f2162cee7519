version: 1
entities: {contact: null, company: null, engagement: null}
tools:
  hubspot_create_contact: create contact
  hubspot_create_company: create company
  hubspot_get_company_activity: list engagement
  hubspot_get_recent_engagements: list engagement
  hubspot_get_active_companies: list company
  hubspot_get_active_contacts: list contact
