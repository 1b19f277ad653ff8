"""A run of `javacompat conform` as JUnit XML, and as one HTML page."""
