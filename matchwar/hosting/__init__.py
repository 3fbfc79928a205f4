"""The commands in which the terminal starts the phones' server. Neither knows the other."""
