"""Strings: building, searching, converting and scanning them."""
