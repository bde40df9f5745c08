"""Reading lists that are pasted from a lobby or a spreadsheet: first their `rows`, and then what they mean."""
