"""Marking a whole class: finding the files, reviewing them, and writing the results."""
