"""What the code in a lesson's ``{drawing}`` can call."""

from minefield.course.boards import cells, field
from minefield.site.figures.board import board, strip
from minefield.site.figures.chart import chart
from minefield.site.figures.diagram import diagram

__all__ = ["board", "cells", "chart", "diagram", "field", "strip"]
