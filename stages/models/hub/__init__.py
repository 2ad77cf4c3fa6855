"""Reading model repos, on the Hub or in a folder."""
