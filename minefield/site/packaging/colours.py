"""Rewrite ``light-dark()``, which browsers have had only since 2024.

Without it a page has no colours at all, and esbuild does not lower it. Each pair
becomes two variables' fallbacks. Setting the colour scheme unsets one of the two, so
that its fallback shows, and makes the other one blank.
"""

import re

from minefield.errors import MinefieldError

COLOUR = r"((?:[^(),]|\([^()]*\))+)"
PAIR = re.compile(rf"light-dark\({COLOUR},{COLOUR}\)")
SCHEME = re.compile(r"(?<=[{;])color-scheme:(light|dark)(?=[;}])")
SWITCHES = {
    "light": "--if-light:initial;--if-dark: ;",
    "dark": "--if-light: ;--if-dark:initial;",
}


def without_light_dark(css: str) -> str:
    """Take a minified style sheet, and return one that gives the same colours."""
    css, pairs = PAIR.subn(r"var(--if-light,\1) var(--if-dark,\2)", css)
    if left := re.search(r"light-dark\([^;}]*", css):
        raise MinefieldError(
            f"The style {left[0]} is nested too deeply to rewrite for older browsers. "
            "Give each of its two colours a variable."
        )
    css = SCHEME.sub(lambda scheme: SWITCHES[scheme[1]] + scheme[0], css)
    # Light, where nothing sets a scheme. Any rule that does outranks this one.
    return f"{css}html{{{SWITCHES['light']}}}" if pairs else css
