"""The Isle of Frio for a lecture hall: many islands under one instructor. Decisions only, no I/O."""
