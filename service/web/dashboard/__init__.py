"""The pages that the API process serves to operators and developers."""
