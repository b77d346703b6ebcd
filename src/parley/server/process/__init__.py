"""Starting, configuring and stopping the server's processes."""
