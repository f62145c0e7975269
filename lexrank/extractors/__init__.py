"""One feature family a file, all of one small interface; recipes."""
