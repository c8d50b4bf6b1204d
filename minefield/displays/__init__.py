"""Where programs are shown: terminal, window, notebook and web page."""
