"""The words that players read, in each language."""
