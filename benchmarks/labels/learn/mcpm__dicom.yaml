version: 1
entities: {node: null, patient: null, study: patient, series: study, instance: series}
tools:
  list_dicom_nodes: list node
  switch_dicom_node: none
  switch_calling_aet: none
  verify_connection: none
  query_patients: list patient
  query_studies: list study
  query_series: list series
  query_instances: list instance
  get_attribute_presets: lookup
  retrieve_instance: none
  extract_pdf_text_from_dicom: none
