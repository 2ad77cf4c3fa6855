"""What Modelyard itself costs, between the stages."""
