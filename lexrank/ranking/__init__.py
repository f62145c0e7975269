"""Queries, learners, calibration, metrics, selection and the term model."""
