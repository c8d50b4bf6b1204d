"""The lessons as notebooks in JupyterLite."""
