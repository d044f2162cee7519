version: 1
entities: {}
tools:
  run-script: none
  get-results: none
  get-help: lookup
  create-composition: none
  setLayerKeyframe: none
  setLayerExpression: none
  test-animation: none
  apply-effect: none
  apply-effect-template: none
  mcp_aftereffects_applyEffect: none
  mcp_aftereffects_applyEffectTemplate: none
  mcp_aftereffects_get_effects_help: lookup
  run-bridge-test: none
