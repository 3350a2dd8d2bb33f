"""The benchmark. Every target is a ratio of two things timed in the same Chromium run."""
