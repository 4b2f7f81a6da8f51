"""Runs sentence-transformers models in 8 bits, on ncnn."""
