"""Reading lines about money: their sums, days and players, and what is doubtful in them."""
