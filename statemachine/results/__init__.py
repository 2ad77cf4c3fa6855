"""What each stage returns."""
