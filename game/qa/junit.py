"""Writes the outcomes of a run as JUnit XML, for a CI server."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from game.qa.files import write_file
from game.qa.outcome import Outcome, Status

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(path: Path, outcomes: Sequence[Outcome]) -> None:
    errors = sum(outcome.crashed for outcome in outcomes)
    failures = sum(not outcome.passed for outcome in outcomes) - errors
    suite = Element("testsuite", name="inkhound", tests=str(len(outcomes)), failures=str(failures), errors=str(errors))
    suite.set("time", f"{sum(outcome.seconds for outcome in outcomes):.3f}")
    for outcome in outcomes:
        case = SubElement(suite, "testcase", classname="playthrough", name=str(outcome.script))
        case.set("time", f"{outcome.seconds:.3f}")
        if outcome.failure:
            kind = "error" if outcome.crashed else "failure"
            SubElement(case, kind, message=outcome.failure.split("\n")[0]).text = outcome.failure
        said = [f"{step.place}: `{step.text}` skipped without --render" for step in outcome.having(Status.SKIPPED)]
        said += [line for step in outcome.steps for line in (*step.warnings, *step.printed)]
        SubElement(case, "system-out").text = "\n".join([outcome.summary, *said])
    write_file(path, NOT_XML.sub("\ufffd", tostring(suite, encoding="unicode")))
