"""The image formats that TensorFlow knows, with its pixels and its verdict on damaged files.

Each module reads its format's container and leaves decompression to a library. None calls `PIL.Image.open`,
so Pillow's plugins, its size limit and its tolerance of truncated files play no part. Images have the shape
[height, width, channels].
"""
