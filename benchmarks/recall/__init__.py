"""Recall, measured beside sentence-transformers + chromadb."""
