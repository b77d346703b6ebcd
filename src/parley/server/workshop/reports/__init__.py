"""What the reports on runs and on real play have in common."""
