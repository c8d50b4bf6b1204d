"""What only a lesson's author needs. None of it reaches the browser."""
