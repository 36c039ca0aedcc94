"""Warhammer Fantasy Battles: the 8th edition, and the fan edition 8.5."""
