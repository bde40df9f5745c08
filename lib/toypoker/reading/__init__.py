"""What people type into a figure, turned into values. `amounts.py` is the one grammar for a number."""
