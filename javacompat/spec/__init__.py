"""Generated facts about the mirrored releases, and their readers. `scripts/generate.py` writes `data/`."""

# The one place that names the mirrored releases of TensorFlow Java.
JAVA_RELEASE = "1.1.0"
LEGACY_RELEASE = "1.15.0"
# The release of TensorFlow that the ops are verified against, and that the `tensorflow` extra installs.
VERIFIED_RELEASE = "2.21"
