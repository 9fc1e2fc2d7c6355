"""The club evening at several tables: signing up, its series, results from paper, and its end."""
