"""Bytes to values and back: tensor and attribute protos, checkpoint files and images.

The functions on protos fill or read the message they are given, so they serve the private descriptor pool
and TensorFlow's own classes alike.
"""
