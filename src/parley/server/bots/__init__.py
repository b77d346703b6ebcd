"""The processes in which bots think for live tables."""
