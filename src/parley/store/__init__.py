"""The tables' logs in a database. It knows rows, not what they mean."""
