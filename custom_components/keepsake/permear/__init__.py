"""The one-time import of a folder that PERMEAR left."""
