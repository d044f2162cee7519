"""Jobs that a model does step by step: where they are kept, how they are driven, and the job of a service."""
