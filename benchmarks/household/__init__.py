"""Whether what a household said is there when it matters."""
