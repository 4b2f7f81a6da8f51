"""The sections of the options form, one module for each feature."""
