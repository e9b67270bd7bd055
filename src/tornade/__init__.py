"""Tornade."""
