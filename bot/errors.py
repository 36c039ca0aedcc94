"""The one kind of error that users get to read."""


class RefereeError(Exception):
    """A problem whose message names the cause and the way out. Any other exception is a bug."""
