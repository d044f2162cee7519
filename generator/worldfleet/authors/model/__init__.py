"""The model author: what a model is asked about a service, and what its answers mean."""
