import argparse
import json
import pkgutil
import sys
from importlib import import_module

from tests import bench
from tests.bench.harness import Unavailable


def discover():
    names = [module.name for module in pkgutil.iter_modules(bench.__path__) if module.name != "__main__"]
    modules = [import_module(f"{bench.__name__}.{name}") for name in names]
    return {name: run for module in modules for name, run in getattr(module, "BENCHMARKS", {}).items()}


def row(name, result):
    peer, ratio = ("", "") if result.peer is None else (f"{result.peer:.4g}", f"{result.ratio:.2f}×")
    return f"{name:<18}{result.ours:>10.4g}{peer:>10}{ratio:>9}  {result.unit}  {result.note}"


def main():
    benchmarks = discover()
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(benchmarks))
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in benchmarks]:
        parser.error(f"no benchmark is named {', '.join(unknown)}")
    if not options.json:
        print(f"{'name':<18}{'ours':>10}{'peer':>10}{'ratio':>9}  unit")
    for name in options.names or benchmarks:
        try:
            result = benchmarks[name]()
        except Unavailable as reason:
            print(f"{name}: skipped: {reason}", file=sys.stderr)
            continue
        print(json.dumps({"name": name, **vars(result), "ratio": result.ratio}) if options.json else row(name, result))


if __name__ == "__main__":
    main()
