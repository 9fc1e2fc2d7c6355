"""/import: `upload.py` handles the request, and the other modules read and plan without knowing one."""
