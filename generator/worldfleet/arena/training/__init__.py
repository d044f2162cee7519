"""Training local weights on tasks, and scoring them. See `docs/training.md`.

Start at `course.train` and `local.Local`. Those modules import torch only once called.
"""
