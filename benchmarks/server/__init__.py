"""The server's speed, over real WebSockets on loopback. docs/speed.md has the commands."""
