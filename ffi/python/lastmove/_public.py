"""The public names of classes that are defined in private modules."""

import sys


def publish(module: str) -> None:
    """Makes a module the home of the classes that it exports, in pickles, tracebacks and help."""
    names = vars(sys.modules[module])
    for name in names["__all__"]:
        if isinstance(names[name], type):
            names[name].__module__ = module
