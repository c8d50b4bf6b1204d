"""Empty ground that opens by itself."""
