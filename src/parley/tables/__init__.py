"""A live table: people, seats, clocks and chat. Decisions only, no I/O."""
