- name: renaming a goal keeps its description
  kind: update
  steps:
    - call: goalstory_create_goal
      args: {name: Quartz Heron, description: walk the reed bed weekly}
      save: {goal: [id, goal_id]}
    - call: goalstory_update_goal
      args: {id: "${goal}", name: Quartz Egret}
    - call: goalstory_read_one_goal
      args: {id: "${goal}"}
      has: [Quartz Egret, walk the reed bed weekly]
      lacks: [Quartz Heron]
- name: steps stay with their own goal
  kind: scope
  steps:
    - call: goalstory_create_goal
      args: {name: Basalt Otter}
      save: {first: [id, goal_id]}
    - call: goalstory_create_goal
      args: {name: Basalt Marten}
      save: {second: [id, goal_id]}
    - call: goalstory_create_steps
      args: {goal_id: "${first}", steps: [mend the kelp line, tar the skiff]}
    - call: goalstory_create_steps
      args: {goal_id: "${second}", steps: [oil the pine ladder]}
    - call: goalstory_read_steps
      args: {goal_id: "${first}"}
      has: [mend the kelp line, tar the skiff]
      lacks: [oil the pine ladder]
    - call: goalstory_read_steps
      args: {goal_id: "${second}"}
      has: [oil the pine ladder]
      lacks: [mend the kelp line]
- name: a completed step keeps its notes and gains an outcome
  kind: transition
  steps:
    - call: goalstory_create_goal
      args: {name: Cobalt Finch}
      save: {goal: [id, goal_id]}
    - call: goalstory_create_steps
      args: {goal_id: "${goal}", steps: [refill the hopper]}
    - call: goalstory_read_steps
      args: {goal_id: "${goal}"}
      near: refill the hopper
      save: {step: [id, step_id]}
    - call: goalstory_update_step_notes
      args: {id: "${step}", notes: tamarind goes out first}
    - call: goalstory_update_step
      args: {id: "${step}", status: 1, outcome: nine birds came back}
    - call: goalstory_read_one_step
      args: {id: "${step}"}
      has: [refill the hopper, tamarind goes out first, nine birds came back]
- name: a removed step leaves the rest of the plan
  kind: delete
  steps:
    - call: goalstory_create_goal
      args: {name: Saffron Newt}
      save: {goal: [id, goal_id]}
    - call: goalstory_create_steps
      args: {goal_id: "${goal}", steps: [dredge the shallows, stack the log pile]}
    - call: goalstory_read_steps
      args: {goal_id: "${goal}"}
      near: dredge the shallows
      save: {step: [id, step_id]}
    - call: goalstory_destroy_step
      args: {id: "${step}"}
    - call: goalstory_read_steps
      args: {goal_id: "${goal}"}
      has: [stack the log pile]
      lacks: [dredge the shallows]
- name: a story is listed under its own step
  kind: link
  steps:
    - call: goalstory_create_goal
      args: {name: Garnet Moth}
      save: {goal: [id, goal_id]}
    - call: goalstory_create_steps
      args: {goal_id: "${goal}", steps: [hang the lamp, count the catch]}
    - call: goalstory_read_steps
      args: {goal_id: "${goal}"}
      near: hang the lamp
      save: {first: [id, step_id]}
    - call: goalstory_read_steps
      args: {goal_id: "${goal}"}
      near: count the catch
      save: {second: [id, step_id]}
    - call: goalstory_create_story
      args: {goal_id: "${goal}", step_id: "${first}", title: Jasper Dusk, story_text: the sheet glows white}
      save: {story: [id, story_id]}
    - call: goalstory_create_story
      args: {goal_id: "${goal}", step_id: "${second}", title: Pewter Dawn, story_text: the ledger fills up}
    - call: goalstory_read_stories
      args: {goal_id: "${goal}", step_id: "${first}"}
      has: [Jasper Dusk]
      lacks: [Pewter Dawn]
    - call: goalstory_read_one_story
      args: {id: "${story}"}
      has: [the sheet glows white]
- name: removing a goal takes its steps with it
  kind: delete
  steps:
    - call: goalstory_create_goal
      args: {name: Onyx Walrus}
      save: {goal: [id, goal_id]}
    - call: goalstory_create_goal
      args: {name: Onyx Narwhal}
    - call: goalstory_create_steps
      args: {goal_id: "${goal}", steps: [chart the floe]}
    - call: goalstory_read_steps
      args: {goal_id: "${goal}"}
      near: chart the floe
      save: {step: [id, step_id]}
    - call: goalstory_destroy_goal
      args: {id: "${goal}"}
    - call: goalstory_read_goals
      args: {page: 1, limit: 50}
      has: [Onyx Narwhal]
      lacks: [Onyx Walrus]
    - call: goalstory_read_one_step
      args: {id: "${step}"}
      fails: true
- name: changing the profile name keeps the personal context
  kind: update
  steps:
    - call: goalstory_update_self_user
      args: {name: Topaz Ibis, about: rises early to watch pylons}
    - call: goalstory_update_self_user
      args: {name: Topaz Stork}
    - call: goalstory_read_self_user
      has: [Topaz Stork, rises early to watch pylons]
      lacks: [Topaz Ibis]
