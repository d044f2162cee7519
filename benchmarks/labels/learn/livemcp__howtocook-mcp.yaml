version: 1
entities: {}
tools:
  mcp_howtocook_getAllRecipes: lookup
  mcp_howtocook_getRecipesByCategory: lookup
  mcp_howtocook_recommendMeals: lookup
  mcp_howtocook_whatToEat: lookup
  mcp_howtocook_getRecipeById: lookup
