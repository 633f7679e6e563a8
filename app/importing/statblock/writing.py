"""Writing a character as a stat block that reads back the same."""

from collections.abc import Callable, Iterable

from app.basics.errors import UserError
from app.importing.statblock import read_statblocks, wording
from app.importing.statblock.adjusted import armoured_ma
from app.importing.statblock.markup import quoted
from app.model.campaign import Campaign
from app.model.character import Character

# The fields that hold a user's own words, which the reader might take for something else.
_WORDED = ("name", "race", "player", "armour", "shield", "weapons", "talents", "skills", "spells", "gear")
_TEXTS = (*_WORDED, "notes", "gm_notes", "conditions")
_NUMBERS = {
    "wis": "WIS", "pool": "Defense Pool", "pool_from_shield": "Pool from shield",
    "blindfighting": "Blindfighting", "attack_bonus": "Attack bonus", "thac0": "THAC0", "ac": "AC",
    "hit_points": "HP", "hit_points_lost": "HP lost", "hits": "Wounds", "fatigue": "Fatigue",
    "experience": "XP",
}  # fmt: skip
_BLANK = Character("blank", "Blank", 10, 10, 10)


def write_statblocks(campaign: Campaign, ids: Iterable[str], *, secrets: bool = False) -> str:
    characters = map(campaign.character, ids)
    return "\n".join(_block(each if secrets else each.without_secrets(), campaign) for each in characters)


def _block(character: Character, campaign: Campaign) -> str:
    """As plain as can be: words are quoted only in the fields that would otherwise be misread."""
    exact: set[str] = set()
    for _ in range(3):
        text = _written(character, campaign, exact)
        misread = _misread(text, character, campaign)
        if misread <= exact:
            return text
        # Whatever is misread spills into the notes, so they are judged last.
        exact |= (misread - exact - {"notes"}) or misread
    return _written(character, campaign, set(_TEXTS))


def _misread(text: str, character: Character, campaign: Campaign) -> set[str]:
    try:
        readings = read_statblocks(text, campaign.book)
    except UserError:
        readings = []
    if len(readings) != 1 or not readings[0].given >= {"st", "dx", "iq"}:
        return set(_TEXTS)
    read = readings[0].character
    misread = {key for key in (*_WORDED, "gm_notes") if getattr(read, key) != getattr(character, key)}
    if {each.id for each in character.conditions if not each.own} - {each.id for each in read.conditions}:
        misread.add("conditions")
    if misread & {"weapons", "armour", "shield"} and character.gear:
        misread.add("gear")
    return misread | (set() if read.notes.endswith(character.notes) else {"notes"})


def _written(character: Character, campaign: Campaign, exact: set[str]) -> str:
    def words(key: str) -> Callable[[str], str]:
        return quoted if key in exact else str

    tft = character.dice == "3d6"
    worn = [each for each in (character.armour, character.shield) if each and tft]
    dx = _adjusted(character.dx, max(0, character.dx + sum(each.dx for each in worn)))
    ma = _adjusted(character.ma, armoured_ma(character.ma, character.armour if tft else None))
    numbers = [
        f"{label} {getattr(character, key)}"
        for key, label in _NUMBERS.items()
        if getattr(character, key) != getattr(_BLANK, key)
        or (not tft and key in ("thac0", "ac", "hit_points"))
    ]
    race = character.race if character.race in wording.RACES and "race" not in exact else ""
    kind = "" if character.character_class == "warrior" else character.character_class
    lines = [
        ", ".join(filter(None, [words("name")(character.name), race, kind])),
        f"ST {character.st}, DX {dx}, IQ {character.iq}, MA {ma}",
        ", ".join(numbers),
    ]
    book, now = campaign.book, campaign.clock
    labelled: dict[str, Iterable[str]] = {
        "Race": [words("race")(character.race)] if character.race and not race else [],
        "Player": [words("player")(character.player)] if character.player else [],
        "Attack dice": [character.dice] if not tft or character.thac0 != _BLANK.thac0 else [],
        "Weapons": [wording.weapon(each, words("weapons")) for each in character.weapons],
        "Armour": [wording.armour(character.armour, words("armour"))] if character.armour else [],
        "Shield": [wording.shield(character.shield, words("shield"))] if character.shield else [],
        "Talents": map(words("talents"), character.talents),
        "Skills": [wording.skill(each, words("skills")) for each in character.skills],
        "Spells": [wording.spell(each, words("spells")) for each in character.spells],
        "Handicaps": [
            wording.condition(each, book, now, words("conditions")) for each in character.conditions
        ],
    }
    lines += [f"{label}: {text}" for label, entries in labelled.items() if (text := ", ".join(entries))]
    for key, label in (("gear", "Equipment"), ("notes", "Notes"), ("gm_notes", "GM notes")):
        if text := getattr(character, key):
            lines += [f"{label}: {words(key)(line) if line else quoted('')}" for line in text.split("\n")]
    return "".join(f"{line}\n" for line in lines if line)


def _adjusted(base: int, adjusted: int) -> str:
    return str(base) if base == adjusted else f"{base} ({adjusted})"
