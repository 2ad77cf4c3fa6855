"""PostgreSQL, which holds the truth. All SQL lives here."""
