version: 1
entities: {user: null, goal: null, focus: null, step: goal, story: step}
tools:
  goalstory_about: lookup
  goalstory_read_self_user: get user
  goalstory_update_self_user: update user
  goalstory_count_goals: list goal
  goalstory_create_goal: create goal
  goalstory_update_goal: update goal
  goalstory_destroy_goal: delete goal
  goalstory_read_one_goal: get goal
  goalstory_read_goals: list goal
  goalstory_read_current_focus: get focus
  goalstory_get_story_context: none
  goalstory_create_steps: create step
  goalstory_read_steps: list step
  goalstory_read_one_step: get step
  goalstory_update_step: update step
  goalstory_destroy_step: delete step
  goalstory_update_step_notes: update step
  goalstory_create_story: create story
  goalstory_read_stories: list story
  goalstory_read_one_story: get story
