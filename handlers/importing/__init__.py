"""/import: `upload.py` talks, and the other modules read spreadsheets without knowing a request."""
