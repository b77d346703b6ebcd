"""Plays the games of a job, on one core or many."""
