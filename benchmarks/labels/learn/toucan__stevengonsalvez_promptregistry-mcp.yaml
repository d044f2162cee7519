version: 1
entities: {prompt: null}
tools:
  add_prompt: create prompt
  get_prompt_file_content: get prompt
  update_prompt: update prompt
  delete_prompt: delete prompt
  filter_prompts_by_tags: list prompt
  load_default_prompts: none
