"""World models: exporting what calls do, and scoring predictions of it."""
