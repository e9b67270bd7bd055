"""HTTP and WebSocket in front of the tables. It translates requests, and knows no rule."""
