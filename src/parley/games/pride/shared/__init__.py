"""What both editions use."""
