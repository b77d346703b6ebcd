"""The workshop, where the server's owner designs variants, tests them and reads how they were played."""
