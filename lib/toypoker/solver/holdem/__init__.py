"""All that real cards add to the solver: their deals, CFR and results by combination. Solving needs NumPy."""
