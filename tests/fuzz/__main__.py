import argparse
import logging
import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.problems import ContentError
    from tests.fuzz.targets import TARGETS


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz")
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    logging.disable()
    folder = Path("build/out/fuzz", options.target)
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    seeds, run = TARGETS[options.target](folder)
    for number, seed in enumerate(seeds):
        (corpus / f"seed{number}").write_bytes(seed)
    faults = set()

    def try_one(data):
        """Each kind of fault is written down once, and the search goes on."""
        try:
            run(data)
        except ContentError:
            pass
        except Exception as error:
            frame = [
                each for each in traceback.extract_tb(error.__traceback__) if "site-packages" not in each.filename
            ][-1]
            name = f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
            if name not in faults:
                faults.add(name)
                (folder / name).write_bytes(data)
                (folder / f"{name}.txt").write_text(traceback.format_exc(), errors="replace")
                print(f"FAULT {folder / name}: {error!r:.200}", flush=True)

    limits = [f"-max_total_time={round(options.minutes * 60)}", "-max_len=3000", "-timeout=30"]
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={folder}/", *limits], try_one)
    atheris.Fuzz()


main()
