version: 1
entities: {product: null, feature: null, component: null, feature_status: null, note: null, company: null}
tools:
  get_products: list product
  get_product_detail: get product
  get_features: list feature
  get_feature_detail: get feature
  get_components: list component
  get_component_detail: get component
  get_feature_statuses: list feature_status
  get_notes: list note
  get_note_detail: get note
  get_companies: list company
  get_company_detail: get company
