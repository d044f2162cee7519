- name: a write keeps the other fields
  kind: update
  steps:
    - call: odoo_list_companies
      save: {co: [name, company, key, id]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Quartz Heron, city: Reedham}}
      save: {a: [id, record_id, result]}
    - call: odoo_write
      args: {company: '${co}', model: res.partner, ids: ['${a}'], values: {city: Saltby}}
    - call: odoo_read
      args: {company: '${co}', model: res.partner, ids: ['${a}'], fields: [name, city]}
      has: [Quartz Heron, Saltby]
      lacks: [Reedham]
- name: a domain keeps only the matching records
  kind: filter
  steps:
    - call: odoo_list_companies
      save: {co: [name, company, key, id]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Basalt Otter, city: Kelpton}}
      save: {a: [id, record_id, result]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Basalt Marten, city: Pinewick}}
      save: {a: [id, record_id, result]}
    - call: odoo_search_read
      args: {company: '${co}', model: res.partner, domain: [[city, '=', Kelpton]], fields: [name, city]}
      has: [Basalt Otter]
      lacks: [Basalt Marten]
- name: a partial name matches in any case
  kind: search
  steps:
    - call: odoo_list_companies
      save: {co: [name, company, key, id]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Cobalt Finch, city: Milletby}}
      save: {a: [id, record_id, result]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Umber Vole, city: Milletby}}
      save: {a: [id, record_id, result]}
    - call: odoo_search_read
      args: {company: '${co}', model: res.partner, domain: [[name, ilike, cobalt fin]], fields: [name, city]}
      has: [Cobalt Finch]
      lacks: [Umber Vole]
- name: an unlinked record leaves the search
  kind: delete
  steps:
    - call: odoo_list_companies
      save: {co: [name, company, key, id]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Mossy Newt, city: Ditchley}}
      save: {a: [id, record_id, result]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Dusty Shrew, city: Ditchley}}
      save: {b: [id, record_id, result]}
    - call: odoo_unlink
      args: {company: '${co}', model: res.partner, ids: ['${a}']}
    - call: odoo_search_read
      args: {company: '${co}', model: res.partner, domain: [[city, '=', Ditchley]], fields: [name, city]}
      has: [Dusty Shrew]
      lacks: [Mossy Newt]
- name: limit and offset walk an ordered result
  kind: paging
  steps:
    - call: odoo_list_companies
      save: {co: [name, company, key, id]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Slate Hare, city: Screeford}}
      save: {a: [id, record_id, result]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Amber Lynx, city: Screeford}}
      save: {a: [id, record_id, result]}
    - call: odoo_search_read
      args: {company: '${co}', model: res.partner, domain: [[city, '=', Screeford]], fields: [name, city], order: name asc, limit: 1}
      has: [Amber Lynx]
      lacks: [Slate Hare]
    - call: odoo_search_read
      args: {company: '${co}', model: res.partner, domain: [[city, '=', Screeford]], fields: [name, city], order: name asc, limit: 1, offset: 1}
      has: [Slate Hare]
      lacks: [Amber Lynx]
- name: records stay in their own model
  kind: scope
  steps:
    - call: odoo_list_companies
      save: {co: [name, company, key, id]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner, values: {name: Ivory Tern, city: Ferryside}}
      save: {a: [id, record_id, result]}
    - call: odoo_create
      args: {company: '${co}', model: res.partner.category, values: {name: Ivory Plover}}
    - call: odoo_search_read
      args: {company: '${co}', model: res.partner, domain: [[name, ilike, Ivory]], fields: [name, city]}
      has: [Ivory Tern]
      lacks: [Ivory Plover]
