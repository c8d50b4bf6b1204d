"""One-file programs: a unit's listing, and that listing with other code in it."""
