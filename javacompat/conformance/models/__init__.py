"""Compares a user's SavedModel or GraphDef on both engines, node by node."""
