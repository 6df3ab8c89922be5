"""What each language lacks. `make languages` prints it, and the tests ask for nothing to be lacking."""
