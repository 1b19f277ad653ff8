"""Making, starting and stopping a `Server` of the legacy API."""

from _servers import definer, show_servers
from _show import show

from javacompat import JByte
from javacompat.legacy.org.tensorflow import Server
from javacompat.legacy.org.tensorflow.distruntime import ClusterDef, JobDef, ServerDef

show("garbage", lambda: Server(JByte[:]([-1, -1, 3])))
show_servers(lambda definition: Server(definition.toByteArray()), definer(ServerDef, ClusterDef, JobDef))
