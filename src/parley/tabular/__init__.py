"""Reads and writes every CSV and xlsx file.

A file is judged by its bytes and never by its name, since learning platforms mislabel their exports.
Where a function takes a `subject`, it begins the sentences about the file, as in "The class list".
"""
