import re

import pytest

from app.basics.errors import UserError
from app.storage import folder as folders
from app.storage.folder import looks_like_campaign, named
from tests.storage.harm import make_newer


@pytest.mark.parametrize("name", ["../x", "CON", "a/b", "C:\\nul", "..", "影の忍者", "🐉" * 120, "<b>&"])
def test_a_name_is_only_a_name(folder, campaign, name):
    for _ in range(2):
        folder.create(named(campaign, name)).file.save(named(campaign, name))
    assert [listing.name for listing in folder.listings()] == [name, name]
    for path in filter(lambda path: path.is_file(), folder.path.parent.rglob("*")):
        assert path.parent == folder.campaigns
        assert re.fullmatch(r"[a-z0-9-]+-[0-9a-f]{8}\.json", path.name)


@pytest.mark.parametrize(("name", "words"), [(" \n", "Give"), ("n" * 121, "120"), ("\ud800", "broken")])
def test_an_impossible_name_is_refused(campaign, name, words):
    with pytest.raises(UserError, match=words):
        named(campaign, name)


def test_a_deleted_campaign_comes_back_with_its_backups(folder, file, campaign):
    gone = folder.delete(file.path)
    assert (folder.listings(), [listing.name for listing in folder.listings(deleted=True)]) == (
        [],
        [campaign.name],
    )
    opened = folder.open(folder.bring_back(gone))
    assert (opened.campaign, len(opened.file.backups.newest_first())) == (campaign, 1)


def test_a_file_from_elsewhere_is_copied_in_and_left_alone(folder, file, campaign, tmp_path):
    copy = tmp_path / "copy.json"
    folder.save_copy(campaign, copy)
    assert looks_like_campaign(copy)
    assert folder.open(copy).file.path == file.path
    file.save(campaign.with_entry("Moved on"))
    before = copy.read_bytes()
    opened = folder.open(copy)
    opened.file.save(opened.campaign)
    assert sorted(listing.name for listing in folder.listings()) == [campaign.name, f"{campaign.name} 2"]
    assert (opened.campaign.characters, copy.read_bytes()) == (campaign.characters, before)


def test_a_file_past_the_limit_is_refused(folder, tmp_path):
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(folders.MOST_MEGABYTES * 2**20 + 1)
    with pytest.raises(UserError, match="bigger than 100 MB"):
        folder.open(tmp_path / "huge.json")


def test_a_copy_never_replaces_a_file_of_the_data_folder(folder, file, campaign):
    with pytest.raises(UserError, match="would replace"):
        folder.save_copy(campaign, file.path)


def test_the_list_says_what_is_wrong_with_a_file(folder, file):
    make_newer(file.path)
    (folder.campaigns / "broken.json").write_bytes(b"")
    (folder.campaigns / "._broken.json").write_bytes(b"")
    assert sorted(listing.problem.split()[0] for listing in folder.listings()) == ["Damaged.", "Saved"]
