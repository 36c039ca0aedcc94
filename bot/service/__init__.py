"""The one door to the referee: who may do what, and then load, decide and save."""
