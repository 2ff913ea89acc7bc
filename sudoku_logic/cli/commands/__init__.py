"""One file for each subcommand. Each defines `command`."""
