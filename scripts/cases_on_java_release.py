"""Runs the declared cases with the installed TensorFlow, which should be the release that Java's jars wrap.

It outlives the cases that crash that release, and reports them. Such a case gets a `java_fault`.
With --command, it checks instead that `javacompat conform` outlives and reports the cases that have one.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence

from javacompat.conformance.isolation import Death, isolated
from javacompat.conformance.runner import compare, oracle
from javacompat.conformance.snippet import snippet
from javacompat.conformance.suite import all_suites

_SHOWN_PER_OP = 5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", metavar="OP", help="default: all")
    parser.add_argument("--command", action="store_true", help="check `javacompat conform` on this release")
    arguments = parser.parse_args()
    suites = all_suites()
    if unknown := set(arguments.ops) - suites.keys():
        parser.error(f"no cases for: {', '.join(sorted(unknown))}")
    if arguments.command:
        faulty = (op for op, suite in suites.items() if any(case.java_fault for case in suite.cases()))
        return _check_command(arguments.ops or list(faulty))
    oracle()
    total = found = 0
    for op in arguments.ops or suites:
        cases = [case for case in suites[op].cases() if not (case.gap or case.java_fault)]
        answers = isolated(lambda case: compare(case).difference, cases)
        findings = [(answer, case) for answer, case in zip(answers, cases, strict=True) if answer]
        for answer, case in findings[:_SHOWN_PER_OP]:
            difference = f"the case {answer.value}" if isinstance(answer, Death) else answer
            print(f"{op}: {difference}\n{snippet(case, imports=False)}\n", flush=True)
        total, found = total + len(cases), found + len(findings)
    print(f"{total} cases, {found} differences")
    return 1 if found else 0


def _check_command(ops: Sequence[str]) -> int:
    command = [sys.executable, "-m", "javacompat", "conform", "--json", *ops]
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if finished.returncode != 1 or not finished.stdout:
        print(f"javacompat conform should report differences, and ended with status {finished.returncode}")
        return 1
    records = json.loads(finished.stdout)["ops"]
    differences = [failure["difference"] for record in records for failure in record["failures"]]
    crashes = sum(Death.CRASHED.value in difference for difference in differences)
    print(f"{len(records)} of {len(ops)} ops reported: {len(differences)} differences, {crashes} crashes")
    return 0 if len(records) == len(ops) and 0 < crashes < len(differences) else 1


if __name__ == "__main__":
    sys.exit(main())
