"""The counting and the wording, with no Home Assistant in them."""
