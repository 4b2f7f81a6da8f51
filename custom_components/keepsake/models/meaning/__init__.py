"""What recall by meaning needs from outside: a model, an endpoint, a vector store."""
