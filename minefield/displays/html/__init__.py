"""Pictures, boards and reports as HTML, for the page and the notebook alike."""
