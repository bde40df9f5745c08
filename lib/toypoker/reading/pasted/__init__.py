"""Reading lists that are pasted from a lobby or a spreadsheet: `money` in a cell, then `rows`, then what they mean."""
