"""The life of a server, which is the same in both APIs."""

from _show import show


def definer(ServerDef, ClusterDef, JobDef):
    def define(job="worker", task=0, protocol="grpc", address="localhost:0"):  # Port 0 is any free one.
        cluster = ClusterDef.newBuilder().addJob(JobDef.newBuilder().setName("worker").putTasks(0, address))
        builder = ServerDef.newBuilder().setCluster(cluster).setJobName(job).setTaskIndex(task)
        return builder.setProtocol(protocol).build()

    return define


def show_servers(new_server, define):
    show("no protocol", lambda: new_server(define(protocol="")), message=False)
    show("unknown protocol", lambda: new_server(define(protocol="pigeon")), message=False)
    show("unknown job", lambda: new_server(define(job="chief")))
    show("no port", lambda: new_server(define(address="localhost")))
    # Java crashes when it closes a server that never started.
    for methods in ("start start stop close start", "stop stop start join", "join start"):
        server = new_server(define())
        print(methods)
        for method in methods.split():
            show(f"  {method}", getattr(server, method))
