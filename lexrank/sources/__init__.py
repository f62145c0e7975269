"""The catalogue of lists, lexicons, vectors and encoders, and their loaders."""
