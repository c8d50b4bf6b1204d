"""The course as data: its units, listings, checks and the learner's work."""
