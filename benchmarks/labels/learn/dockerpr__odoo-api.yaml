version: 1
entities: {company: null, record: null}
tools:
  odoo_list_companies: list company
  odoo_search_read: list record
  odoo_create: create record
  odoo_write: update record
  odoo_unlink: delete record
  odoo_search: list record
  odoo_read: get record
  odoo_search_count: list record
