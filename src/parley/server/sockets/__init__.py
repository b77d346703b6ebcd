"""The WebSockets, over which devices send commands and are sent changes."""
