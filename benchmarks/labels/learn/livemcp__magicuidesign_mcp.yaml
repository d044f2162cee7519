version: 1
entities: {}
tools:
  getUIComponents: lookup
  getComponents: lookup
  getDeviceMocks: lookup
  getSpecialEffects: lookup
  getAnimations: lookup
  getTextAnimations: lookup
  getButtons: lookup
  getBackgrounds: lookup
