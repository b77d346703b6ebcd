"""What a class is turned into for reading: the debrief, the ledgers, the exports and the handouts."""
