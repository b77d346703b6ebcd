"""Queues the runs of the lab that the owner asks for, and keeps their reports."""
