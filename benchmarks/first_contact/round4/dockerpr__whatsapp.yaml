- name: a template is read back by id
  kind: read-back
  steps:
    - call: create_template
      args: {name: quartz_heron, category: UTILITY, language: en_US, components: [{type: BODY, text: Your gasket order has shipped}]}
      save: {t: [id, template_id]}
    - call: get_template
      args: {template_id: '${t}'}
      has: [quartz_heron, gasket order has shipped]
- name: the name filter leaves out other templates
  kind: filter
  steps:
    - call: create_template
      args: {name: basalt_otter, category: UTILITY, language: en_US, components: [{type: BODY, text: Your kelp order is ready}]}
      save: {t: [id, template_id]}
    - call: create_template
      args: {name: umber_vole, category: UTILITY, language: en_US, components: [{type: BODY, text: Your culvert visit is booked}]}
      save: {t: [id, template_id]}
    - call: list_templates
      args: {name: basalt_otter}
      has: [basalt_otter]
      lacks: [umber_vole]
- name: deleting by name removes every language
  kind: delete
  steps:
    - call: create_template
      args: {name: cobalt_finch, category: UTILITY, language: en_US, components: [{type: BODY, text: Your seed order is ready}]}
      save: {t: [id, template_id]}
    - call: create_template
      args: {name: cobalt_finch, category: UTILITY, language: es, components: [{type: BODY, text: Su pedido de semillas ha llegado}]}
      save: {t: [id, template_id]}
    - call: create_template
      args: {name: mossy_newt, category: UTILITY, language: en_US, components: [{type: BODY, text: Your pond visit is booked}]}
      save: {t: [id, template_id]}
    - call: delete_template
      args: {name: cobalt_finch}
    - call: list_templates
      args: {limit: 100}
      has: [mossy_newt]
      lacks: [cobalt_finch]
- name: a profile change keeps the other fields
  kind: update
  steps:
    - call: update_business_profile
      args: {about: Amber Lynx outfitters, address: 12 Scree Lane}
    - call: update_business_profile
      args: {address: 48 Tarn Road}
    - call: get_business_profile
      has: [Amber Lynx outfitters, 48 Tarn Road]
      lacks: [12 Scree Lane]
- name: a listed phone number is read by id
  kind: read-back
  steps:
    - call: list_phone_numbers
      save: {p: [id, phone_number_id], n: [display_phone_number, phone_number, number, verified_name, name]}
    - call: get_phone_number_info
      args: {phone_number_id: '${p}'}
      has: ['${n}']
- name: a deleted template cannot be read
  kind: refusal
  steps:
    - call: create_template
      args: {name: ivory_tern, category: UTILITY, language: en_US, components: [{type: BODY, text: Your ferry ticket is confirmed}]}
      save: {t: [id, template_id]}
    - call: get_template
      args: {template_id: '${t}'}
      has: [ivory_tern]
    - call: delete_template
      args: {name: ivory_tern}
    - call: get_template
      args: {template_id: '${t}'}
      fails: true
