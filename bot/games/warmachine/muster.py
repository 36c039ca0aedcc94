"""Placeholder."""


def muster(roster, rules):
    raise NotImplementedError
