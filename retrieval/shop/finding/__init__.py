"""Finding products: what a need asks for, the indexes, and the filters."""
