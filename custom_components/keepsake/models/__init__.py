"""The door to models: the only way to a language model or an encoder."""
