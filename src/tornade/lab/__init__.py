"""Batches of bot games, their statistics and reports, and the PettingZoo environment."""
