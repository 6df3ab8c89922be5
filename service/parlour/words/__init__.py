"""Reads word lists, as people type or save them."""
