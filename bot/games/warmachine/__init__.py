"""Warmachine MKIV."""
