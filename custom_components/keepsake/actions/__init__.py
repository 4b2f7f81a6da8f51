"""The actions, one module for each feature."""
