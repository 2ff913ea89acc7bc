"""The public functions, which join the layers. The command is built on them."""
