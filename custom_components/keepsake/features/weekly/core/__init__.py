"""What a week teaches, and the checks that stand between a model and the files."""
