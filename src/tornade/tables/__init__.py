"""Tables: seats, tokens, prompts, timers, stand-ins and storage. No HTTP, and no rule."""
