"""The list: its entries, and everything that follows from them."""
