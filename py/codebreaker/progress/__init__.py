"""What a player has achieved: results, streaks, stops done, milestones and misses.

A feature tells `finishing` what has happened. The home, the path, Stats and endings ask the rest.
"""
