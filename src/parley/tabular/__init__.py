"""Every CSV and xlsx file that is read or written."""
