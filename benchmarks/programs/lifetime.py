"""Runs a command, and then prints its seconds and its peak memory in MiB on one line.

A process's peak starts at that of its parent, so a parent as small as this one must start it.
"""

import os
import resource
import sys
import time

from _peak import peak_mib

start = time.perf_counter()
_, status = os.waitpid(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, peak_mib(resource.RUSAGE_CHILDREN))
sys.exit(os.waitstatus_to_exitcode(status))
