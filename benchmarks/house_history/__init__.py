"""How long a question about the house takes."""
