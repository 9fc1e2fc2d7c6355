"""Reading spreadsheets as lists: one module per layout."""
