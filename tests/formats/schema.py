"""The shape of every stored record. `python -m tests.formats.schema` writes a new version's snapshot."""

import json
from pathlib import Path

import msgspec

from app.formats.gloam import CharacterFile
from app.formats.migrations import current_version
from app.model.campaign import Campaign
from app.model.portraits import Portrait


def snapshot_path():
    return Path(__file__).parent / f"version-{current_version()}" / "schema.json"


def schema():
    """Names, types, limits and defaults. Docstrings are left out, since no file holds them."""
    _, records = msgspec.json.schema_components([Campaign, CharacterFile, Portrait])
    return {
        name: {key: value for key, value in record.items() if key not in ("title", "description")}
        for name, record in json.loads(json.dumps(records)).items()
    }


if __name__ == "__main__":
    snapshot_path().parent.mkdir(exist_ok=True)
    lines = (f"{json.dumps(name)}: {json.dumps(record)}" for name, record in schema().items())
    with snapshot_path().open("x", encoding="utf-8") as file:  # never over an existing one
        file.write("{\n" + ",\n".join(lines) + "\n}\n")
