version: 1
entities: {prompt: null, prompt_version: prompt, tag: prompt_version, dataset: null, experiment: dataset, example: dataset}
tools:
  list-prompts: list prompt
  get-latest-prompt: get prompt
  get-prompt-by-identifier: get prompt
  get-prompt-version: get prompt_version
  upsert-prompt: upsert prompt
  list-prompt-versions: list prompt_version
  get-prompt-version-by-tag: get prompt_version
  list-prompt-version-tags: list tag
  add-prompt-version-tag: create tag
  list-experiments-for-dataset: list experiment
  get-experiment-by-id: get experiment
  list-datasets: list dataset
  get-dataset-examples: list example
  get-dataset-experiments: list experiment
  add-dataset-examples: create example
