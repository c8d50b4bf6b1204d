"""The rules of ``observations.py``. Each yields a node, and a sentence about it."""
