"""Tables in SQLite or PostgreSQL, as opaque documents under a version number."""
