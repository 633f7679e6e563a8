import os
import re
import shutil

import debian
import dev
import environment
import pytest
from project import METADATA, Failure, check_size


def package_name(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower()


@pytest.mark.parametrize(
    "arguments",
    [["-k", "dice and not odds"], ["--cases=my cases.jsonl"], ["-q"], ["--help"], ["a.gloam", "--version"]],
)
@pytest.mark.parametrize("command", dev.PROGRAMS)
def test_other_arguments_are_passed_on_unchanged(command, arguments):
    options, passed_on = dev.make_parser().parse_known_args(["--qt", "newest", command, *arguments])
    assert (options.command, options.qt, passed_on) == (command, "newest", arguments)


def test_every_dependency_is_pinned_by_name_and_version_alone():
    lines = [line for line in environment.PINS.read_text().splitlines() if not line.startswith("#")]
    assert [line for line in lines if not re.fullmatch(r"[\w-]+==[\d.]+( ; .*)?", line)] == []
    extras = [argument for extra in METADATA["optional-dependencies"].values() for argument in extra]
    wanted = set(map(package_name, METADATA["dependencies"] + extras))
    assert wanted - set(map(package_name, lines)) == {"pyside6-essentials"}


def test_a_user_who_is_not_root_is_given_the_one_command(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(Failure, match=r"(?s)lacks makensis, Xvfb\..*sudo apt-get install -y nsis xvfb$"):
        debian.need_programs({"makensis": "nsis", "apt-get": "apt", "Xvfb": "xvfb"})


def test_another_distribution_is_told_what_is_missing(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(Failure, match=r"lacks libEGL\.so\.1\..*Debian calls: libegl1"):
        debian.install({"libEGL.so.1": "libegl1"})


def test_a_package_over_its_limit_fails_the_build(tmp_path):
    package = tmp_path / "Setup.exe"
    package.write_bytes(bytes(1_000_000))
    check_size(package, 1)
    package.write_bytes(bytes(1_000_001))
    with pytest.raises(Failure, match="over its limit of 1 MB"):
        check_size(package, 1)
