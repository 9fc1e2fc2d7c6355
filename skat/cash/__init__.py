"""Money beyond one list: the ledger, and how to settle what is open."""
