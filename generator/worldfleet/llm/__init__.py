"""Asking a model, at any OpenAI-compatible endpoint. Only `chat` imports `openai`."""
