"""The flows behind Repairs that can be fixed, one module for each feature."""
