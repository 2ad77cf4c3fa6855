"""The dashboard and its reads, over a long history and over a tenth of it."""
