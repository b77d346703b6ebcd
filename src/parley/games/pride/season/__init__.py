"""The Season: the longer game that the designers of Pride wished they had made."""
