"""Tables and queries over opaque JSON. The only code that imports SQLAlchemy."""
