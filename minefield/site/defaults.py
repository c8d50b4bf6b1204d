"""The Sphinx settings that conf.py starts from.

They are here so that an update to them never collides with a teacher's own.
"""

include_patterns = [
    "index.md",
    "docs/*.md",
    "lessons/*/lesson.md",
    "lessons/*/teacher.md",
]
exclude_patterns = ["_build", ".*", "node_modules"]
minefield_languages = ["pt_BR"]
nitpicky = True
smartquotes = False
# Any other warning stops a build. These are matters of style, and the page still works.
suppress_warnings = ["myst.header", "misc.highlighting_failure", "toc.not_included"]

myst_enable_extensions = ["colon_fence", "deflist", "substitution"]
myst_heading_anchors = 3

# Sphinx itself knows which lessons have changed, and runs only those again.
nb_execution_mode = "force"
nb_execution_raise_on_error = False
nb_execution_show_tb = True
nb_execution_timeout = 120
nb_kernel_rgx_aliases = {"python": "python3"}
# A cell's output is HTML, which books.py turns into text.
nb_mime_priority_overrides = [
    (name, "text/html", 90) for name in ("latex", "text", "gettext")
]

# An EPUB must have one.
version = "1"
latex_engine = "xelatex"

html_theme = "furo"
html_favicon = "docs/favicon.svg"
html_copy_source = False
html_theme_options = {"top_of_page_buttons": list[str]()}
html_sidebars = {
    "**": [
        "sidebar/brand.html",
        "sidebar/search.html",
        "sidebar/scroll-start.html",
        "sidebar/languages.html",
        "sidebar/my-work.html",
        "sidebar/navigation.html",
        "sidebar/scroll-end.html",
    ]
}
pygments_style = "a11y-high-contrast-light"
pygments_dark_style = "a11y-dark"
