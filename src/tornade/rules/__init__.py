"""The game itself: state, decisions, effects, events, and what each seat may see.

Codes such as T6 name the rules of docs/rules.md.
"""
