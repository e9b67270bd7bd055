"""Tests in a real browser. A package, so that the `browser` fixture ends with them."""
