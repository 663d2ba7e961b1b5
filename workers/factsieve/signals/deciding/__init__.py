"""What the checks conclude, and the one decision, score and fix that follow."""
