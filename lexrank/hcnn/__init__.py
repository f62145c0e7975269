"""HCNN: the network, its training, its folded form, and the bridge."""
