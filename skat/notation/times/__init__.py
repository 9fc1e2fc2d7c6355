"""Reading days, times of day and periods."""
