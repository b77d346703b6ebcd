"""Makes reviews in a process of low priority, and keeps the latest."""
