"""Finding the version from which two copies of a character parted, and remembering what has arrived."""

from collections.abc import Sequence
from itertools import combinations

from app.basics.errors import UserError
from app.basics.record import replace
from app.importing.character_merge import Ancestor, merged_character
from app.importing.three_way import Merger
from app.model.lineage import MOST_STAMPS, Lineage, Stamps, Version


def is_old_news(here: Lineage, arriving: Lineage) -> bool:
    """Whether this file, or a later one from the same sender, has been taken in already."""
    return here.copy != arriving.copy and _shared(here, arriving) == arriving.stamps


def common_version(here: Lineage, arriving: Lineage) -> Version | None:
    """The version with all that both copies have taken in, and no more. Any other would mislead."""
    if here.copy == arriving.copy:  # this campaign's own file, or that of a duplicate of it
        return None
    shared, versions = _shared(here, arriving), (*here.versions, *arriving.versions)
    return _stamped(versions, shared) or _of_crossed_files(versions, shared)


def after_arrival(here: Lineage, arriving: Lineage, version: Version, copy: str) -> Lineage:
    """`version` has been taken in. `copy` is what this copy is called from now on."""
    ancestor = common_version(here, arriving)
    versions = (version, *([ancestor] if ancestor else arriving.versions[:1]))
    latest = sorted(_joined(here.stamps, arriving.stamps).items(), key=lambda stamp: stamp[1])[-MOST_STAMPS:]
    return replace(here, copy=copy, stamps=dict(latest), versions=versions)


def _shared(here: Lineage, arriving: Lineage) -> Stamps:
    """A copy includes all of its own exports, though it keeps no record of them."""
    own = {copy: stamp for copy, stamp in arriving.stamps.items() if copy == here.copy}
    return _in_both(here.stamps | own, arriving.stamps)


def _of_crossed_files(versions: Sequence[Version], shared: Stamps) -> Version | None:
    """When two files crossed in the post, each side has since merged the same two versions."""
    for one, other in combinations(versions, 2):
        root = _stamped(versions, _in_both(one.stamps, other.stamps))
        if root and _joined(one.stamps, other.stamps) == shared:
            try:
                both = merged_character(Merger(), Ancestor(root.character), one.character, other.character)
            except UserError:
                return None
            return Version(both, shared)
    return None


def _stamped(versions: Sequence[Version], stamps: Stamps) -> Version | None:
    return next((version for version in versions if version.stamps == stamps), None)


def _in_both(one: Stamps, other: Stamps) -> Stamps:
    return {copy: min(stamp, other[copy]) for copy, stamp in one.items() if copy in other}


def _joined(one: Stamps, other: Stamps) -> Stamps:
    return one | {copy: max(stamp, one.get(copy, 0)) for copy, stamp in other.items()}
