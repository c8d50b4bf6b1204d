"""The game that a learner's work adds up to: their answers, and their edits.

Each is one more layer of the chain of units. Start reading at program.py.
"""
