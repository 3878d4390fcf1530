"""Every option, once: its type, default, limits and help. The command line is made from these."""
