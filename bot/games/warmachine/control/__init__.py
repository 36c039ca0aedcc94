"""The Maintenance and Control Phases."""
