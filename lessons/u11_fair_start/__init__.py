"""A first dig that is always safe."""
