"""Queries, learners, calibration, selection and the term model."""
