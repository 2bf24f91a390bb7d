"""Runs a script on many inputs, each in a fork of one interpreter.

The arguments are the script's folder and name, then an input file and an output file for each run.
"""

import os
import sys


def fork_for_each(files: "list[str]") -> None:
    """Returns in each child, with its streams set. The parent exits, at the first failure."""
    for source, sink in zip(files[::2], files[1::2]):
        child = os.fork()
        if child == 0:
            os.dup2(os.open(source, os.O_RDONLY), 0)
            os.dup2(os.open(sink, os.O_WRONLY), 1)
            return
        if os.waitpid(child, 0)[1] != 0:
            sys.exit(1)
    sys.exit(0)


path = os.path.join(sys.argv[1], sys.argv[2])
with open(path, "rb") as script:
    code = compile(script.read(), path, "exec")
fork_for_each(sys.argv[3:])
sys.argv = [path]
exec(code, {"__name__": "__main__", "__file__": path})
