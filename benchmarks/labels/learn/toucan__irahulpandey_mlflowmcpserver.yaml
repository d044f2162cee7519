version: 1
entities: {model: null, experiment: null}
tools:
  list_models: list model
  list_experiments: list experiment
  get_model_details: get model
  get_system_info: none
