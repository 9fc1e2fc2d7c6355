"""Reading house rules as people say them: tokens become terms, terms clauses, and each clause a wish."""
