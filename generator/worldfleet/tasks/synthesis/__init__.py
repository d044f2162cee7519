"""Making tasks with no model. Each is carried out first, and worded afterwards."""
