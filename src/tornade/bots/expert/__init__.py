"""The bot that remembers, guesses the hidden hands, and tries its moves on them."""
