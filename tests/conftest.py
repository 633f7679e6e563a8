"""Settings for the whole suite, and the `--cases=FILE` option."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.data_too_large, HealthCheck.large_base_example],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=300)
settings.load_profile("quick")

pytest.register_assert_rewrite("tests.cases.runner")

CASES = Path(__file__).parent / "cases"
_WORKED_CASES = pytest.StashKey[list]()


def pytest_addoption(parser):
    parser.addoption(
        "--cases",
        action="append",
        metavar="FILE",
        help="run only the worked cases in FILE, one test each (see tests/cases/README.md)",
    )


def pytest_configure(config):
    files = sorted(CASES.glob("*.jsonl"))
    if chosen := config.getoption("--cases"):
        files = [config.invocation_params.dir / Path(file).expanduser() for file in chosen]
        config.args = [str(CASES / "test_cases.py")]
    config.stash[_WORKED_CASES] = [case for file in files for case in _read_cases(file)]


def pytest_generate_tests(metafunc):
    if "worked_case" in metafunc.fixturenames:
        metafunc.parametrize("worked_case", metafunc.config.stash[_WORKED_CASES])


def _read_cases(file):
    try:
        raw = file.read_bytes()
        text = raw.decode(json.detect_encoding(raw))
    except (OSError, UnicodeError) as error:
        raise pytest.UsageError(f"Cannot read the cases in {file}: {error}") from error
    cases = []
    # Not splitlines(): JSON strings may hold U+2028 and its kin.
    for number, line in enumerate(text.split("\n"), start=1):
        # Files joined end to end can have a byte order mark on any line.
        if not (line := line.strip().lstrip("\ufeff")):
            continue
        try:
            case = json.loads(line)
        except ValueError as error:
            raise pytest.UsageError(f"{file}, line {number} is not JSON: {error}") from error
        if not isinstance(case, dict):
            raise pytest.UsageError(f"{file}, line {number} is not a JSON object.")
        cases.append(pytest.param(case, id=f"{file.stem}:{number} {case.get('name', '')}"))
    if not cases:
        raise pytest.UsageError(f"There are no cases in {file}.")
    return cases
