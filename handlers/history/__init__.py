"""Over the years: statistics, export, import and privacy."""
