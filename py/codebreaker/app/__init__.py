"""The session, dispatch, and the one list of features."""
