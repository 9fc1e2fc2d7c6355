"""/termin: the next date, who comes, and the reminder."""
