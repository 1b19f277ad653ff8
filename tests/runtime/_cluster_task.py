"""Serves one task until it is killed. Usage: _cluster_task.py current|legacy JOB JOB=ADDRESS..."""

import signal
import sys

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits an ignored one.
api, job, *tasks = sys.argv[1:]
if api == "legacy":
    from javacompat.legacy.org.tensorflow import Server
    from javacompat.legacy.org.tensorflow.distruntime import ClusterDef, JobDef, ServerDef
else:
    from javacompat.org.tensorflow import Server
    from javacompat.org.tensorflow.proto import ClusterDef, JobDef, ServerDef

cluster = ClusterDef.newBuilder()
for name, address in (task.split("=") for task in tasks):
    cluster.addJob(JobDef.newBuilder().setName(name).putTasks(0, address))
definition = ServerDef.newBuilder().setCluster(cluster).setJobName(job).setProtocol("grpc").build()
server = Server(definition.toByteArray() if api == "legacy" else definition)
server.start()
print("started", flush=True)
server.join()
