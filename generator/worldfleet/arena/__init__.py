"""Evaluating agents on tasks."""
