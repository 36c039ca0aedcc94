"""Headbutts, throws, slams and tramples."""
