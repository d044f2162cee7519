- name: a prompt is listed and read by name
  kind: read-back
  steps:
    - call: upsert-prompt
      args: {name: quartz_heron, template: Count the wading birds}
    - call: list-prompts
      has: [quartz_heron]
    - call: get-prompt-by-identifier
      args: {prompt_identifier: quartz_heron}
      has: [Count the wading birds]
- name: a second upsert becomes the latest version
  kind: update
  steps:
    - call: upsert-prompt
      args: {name: basalt_otter, template: Describe the kelp raft}
    - call: upsert-prompt
      args: {name: basalt_otter, template: Describe the urchin bed}
    - call: get-latest-prompt
      args: {prompt_identifier: basalt_otter}
      has: [urchin bed]
      lacks: [kelp raft]
- name: versions stay with their own prompt
  kind: scope
  steps:
    - call: upsert-prompt
      args: {name: cobalt_finch, template: List the millet}
    - call: upsert-prompt
      args: {name: cobalt_finch, template: List the thistle}
    - call: upsert-prompt
      args: {name: umber_vole, template: Map the culvert}
    - call: list-prompt-versions
      args: {prompt_identifier: cobalt_finch}
      has: [millet, thistle]
      lacks: [culvert]
- name: a tag keeps pointing at its version
  kind: link
  steps:
    - call: upsert-prompt
      args: {name: mossy_newt, template: Survey the ditch}
    - call: get-latest-prompt
      args: {prompt_identifier: mossy_newt}
      save: {v: [prompt_version_id, version_id, id]}
    - call: add-prompt-version-tag
      args: {prompt_version_id: '${v}', name: saffronlane}
    - call: upsert-prompt
      args: {name: mossy_newt, template: Survey the millpond}
    - call: list-prompt-version-tags
      args: {prompt_version_id: '${v}'}
      has: [saffronlane]
    - call: get-prompt-version-by-tag
      args: {prompt_identifier: mossy_newt, tag_name: saffronlane}
      has: [Survey the ditch]
      lacks: [millpond]
- name: examples added by dataset name are read by dataset id
  kind: read-back
  steps:
    - call: list-datasets
      save: {d: [id, dataset_id], n: [name, dataset_name]}
    - call: add-dataset-examples
      args: {datasetName: '${n}', examples: [{input: {question: Amber Lynx range}, output: {answer: scree slope}}]}
    - call: get-dataset-examples
      args: {datasetId: '${d}'}
      has: [Amber Lynx range, scree slope]
- name: an unknown prompt is refused
  kind: refusal
  steps:
    - call: upsert-prompt
      args: {name: ivory_tern, template: Track the ferry}
    - call: get-latest-prompt
      args: {prompt_identifier: ivory_tern}
      has: [Track the ferry]
    - call: get-latest-prompt
      args: {prompt_identifier: jade_plover_absent}
      fails: true
