"""The arena: battles, ratings, the leaderboard, and retirement of the losers."""
