- name: the requirements document is kept for its feature
  kind: read-back
  steps:
    - call: start_feature_clarification
      args: {featureName: Quartz Heron, initialDescription: count waders at dusk}
      save: {feature: [feature_id, id]}
    - call: provide_clarification
      args: {featureId: "${feature}", question: "Who will use it?", answer: reedbed wardens}
    - call: generate_prd
      args: {featureId: "${feature}"}
      has: [Quartz Heron]
- name: the next action names the feature's own phase
  kind: scope
  steps:
    - call: start_feature_clarification
      args: {featureName: Basalt Otter}
      save: {feature: [feature_id, id]}
    - call: start_feature_clarification
      args: {featureName: Basalt Marten}
      save: {other: [feature_id, id]}
    - call: create_phase
      args: {featureId: "${feature}", name: Kelp groundwork, description: lay the lines}
    - call: create_phase
      args: {featureId: "${other}", name: Pine groundwork, description: raise the ladders}
    - call: get_next_phase_action
      args: {featureId: "${feature}"}
      has: [Kelp groundwork]
      lacks: [Pine groundwork]
    - call: get_next_phase_action
      args: {featureId: "${other}"}
      has: [Pine groundwork]
      lacks: [Kelp groundwork]
- name: finishing a task brings up the next one
  kind: transition
  steps:
    - call: start_feature_clarification
      args: {featureName: Garnet Moth}
      save: {feature: [feature_id, id]}
    - call: create_phase
      args: {featureId: "${feature}", name: Lamp fitting, description: light the porch}
      save: {phase: [phase_id, id]}
    - call: add_task
      args: {featureId: "${feature}", phaseId: "${phase}", description: trim the wicks}
      save: {task: [task_id, id]}
    - call: add_task
      args: {featureId: "${feature}", phaseId: "${phase}", description: polish the glass}
    - call: update_phase_status
      args: {featureId: "${feature}", phaseId: "${phase}", status: in_progress}
    - call: update_task_status
      args: {featureId: "${feature}", phaseId: "${phase}", taskId: "${task}", completed: true}
    - call: get_next_phase_action
      args: {featureId: "${feature}"}
      has: [polish the glass]
- name: a reviewed phase gives way to the next
  kind: transition
  steps:
    - call: start_feature_clarification
      args: {featureName: Onyx Walrus}
      save: {feature: [feature_id, id]}
    - call: create_phase
      args: {featureId: "${feature}", name: Floe survey, description: measure the ice}
      save: {phase: [phase_id, id]}
    - call: create_phase
      args: {featureId: "${feature}", name: Fjord sounding, description: chart the depths}
    - call: update_phase_status
      args: {featureId: "${feature}", phaseId: "${phase}", status: in_progress}
    - call: update_phase_status
      args: {featureId: "${feature}", phaseId: "${phase}", status: completed}
    - call: update_phase_status
      args: {featureId: "${feature}", phaseId: "${phase}", status: reviewed}
    - call: get_next_phase_action
      args: {featureId: "${feature}"}
      has: [Fjord sounding]
- name: phases and tasks need an existing parent
  kind: refusal
  steps:
    - call: start_feature_clarification
      args: {featureName: Topaz Ibis}
      save: {feature: [feature_id, id]}
    - call: create_phase
      args: {featureId: "${feature}", name: Pylon climb, description: reach the nests}
      save: {phase: [phase_id, id]}
    - call: add_task
      args: {featureId: "${feature}", phaseId: "${phase}", description: check the harness}
    - call: add_task
      args: {featureId: "${feature}", phaseId: phase-never-made, description: check the rope}
      fails: true
    - call: create_phase
      args: {featureId: feature-never-made, name: Marsh walk, description: cross the reeds}
      fails: true
