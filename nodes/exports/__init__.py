"""A result as a file to hand on, and the words that ask for one."""
