"""Tables and classes while they are in memory: their queues, their clocks and their followers."""
