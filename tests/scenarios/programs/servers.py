"""Making, starting and stopping a `Server`."""

from _servers import definer, show_servers
from _show import show

from javacompat.org.tensorflow import Server
from javacompat.org.tensorflow.proto import ClusterDef, JobDef, ServerDef

define = definer(ServerDef, ClusterDef, JobDef)
show("null", lambda: Server(None), message=False)
show("unknown task", lambda: Server(define(task=1)))
show_servers(Server, define)
