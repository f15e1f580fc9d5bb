"""Plotting: each function records into `octpy.graphics`, which draws only when a picture is wanted."""
