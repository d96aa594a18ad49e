"""The kernel of a site's notebooks, which run in the browser on JupyterLite."""
