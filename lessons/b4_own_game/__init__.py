"""Build 4: a game that the learner chooses, plans and writes alone."""
