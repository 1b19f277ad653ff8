"""The engine that runs each op natively and on TensorFlow, from the same inputs."""
