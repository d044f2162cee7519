- name: a prompt is read back whole
  kind: read-back
  steps:
    - call: add_prompt
      args: {id: quartz-heron, content: "Describe the reeds at {{place}}", description: marsh briefing, tags: [wetland], variables: {place: {description: survey spot, required: true}}}
    - call: get_prompt_file_content
      args: {id: quartz-heron}
      has: ["Describe the reeds at {{place}}", marsh briefing, wetland, survey spot]
- name: new content keeps the description and tags
  kind: update
  steps:
    - call: add_prompt
      args: {id: basalt-otter, content: Count the kelp lines, description: shore checklist, tags: [tidepool]}
    - call: update_prompt
      args: {id: basalt-otter, content: Count the urchin traps}
    - call: get_prompt_file_content
      args: {id: basalt-otter}
      has: [Count the urchin traps, shore checklist, tidepool]
      lacks: [kelp lines]
- name: a prompt must carry every tag asked for
  kind: filter
  steps:
    - call: add_prompt
      args: {id: cobalt-finch, content: Fill the hopper, tags: [aviary, winter]}
    - call: add_prompt
      args: {id: cobalt-wren, content: Clean the perch, tags: [aviary]}
    - call: filter_prompts_by_tags
      args: {tags: [aviary]}
      has: [cobalt-finch, cobalt-wren]
    - call: filter_prompts_by_tags
      args: {tags: [aviary, winter]}
      has: [cobalt-finch]
      lacks: [cobalt-wren]
- name: new tags replace the old ones
  kind: update
  steps:
    - call: add_prompt
      args: {id: saffron-newt, content: Check the pump, tags: [pondside]}
    - call: update_prompt
      args: {id: saffron-newt, tags: [logpile]}
    - call: filter_prompts_by_tags
      args: {tags: [logpile]}
      has: [saffron-newt]
    - call: filter_prompts_by_tags
      args: {tags: [pondside]}
      lacks: [saffron-newt]
- name: a deleted prompt drops out of its tag
  kind: delete
  steps:
    - call: add_prompt
      args: {id: garnet-moth, content: Trim the wick, tags: [lantern]}
    - call: add_prompt
      args: {id: garnet-cricket, content: Polish the glass, tags: [lantern]}
    - call: delete_prompt
      args: {id: garnet-moth}
    - call: filter_prompts_by_tags
      args: {tags: [lantern]}
      has: [garnet-cricket]
      lacks: [garnet-moth]
- name: a deleted prompt cannot be read
  kind: refusal
  steps:
    - call: add_prompt
      args: {id: onyx-walrus, content: Survey the floe}
    - call: get_prompt_file_content
      args: {id: onyx-walrus}
      has: [Survey the floe]
    - call: delete_prompt
      args: {id: onyx-walrus}
    - call: get_prompt_file_content
      args: {id: onyx-walrus}
      fails: true
