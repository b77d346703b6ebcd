"""HTTP, WebSockets, timers and the bots' processes, around the tables and the store."""
