"""Over the years: statistics, pictures and exports."""
