"""Players that go from one seat's view and memory to an action. None sees the game itself."""
