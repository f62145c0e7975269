"""The bridge, HCNN and the plain scorer."""
