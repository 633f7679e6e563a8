"""The clean sheet: one character on a good day, with boxes to tick and room to write."""

from app.model.campaign import Campaign
from app.model.character import Character
from app.model.items import UNARMED
from app.present.character import attributes
from app.present.paper import rested_sheet
from app.present.tick_boxes import Track, tracks
from ui.features.printing import lists
from ui.features.printing.figures import attribute_tiles, figure_boxes, sheet_head
from ui.features.printing.light import blindfighting_note
from ui.features.printing.markup import bold, paragraphs, section, small, table

_BOX = 25  # pixels, which is about 4.5 mm
_GROUP = 5


def clean_sheet_html(campaign: Campaign, character: Character) -> str:
    """It ends with the notes, under which the rest of the page is ruled."""
    sheet = rested_sheet(campaign, character)
    health = sheet.health
    ticked = tracks(sheet, campaign.catalogue_for(character.build.dice))
    return "".join(
        [
            sheet_head(campaign, sheet, "Unhurt, in full light"),
            attribute_tiles(
                sheet, {} if health.name in attributes(character) else {health.name: str(health.full)}
            ),
            figure_boxes(sheet) + blindfighting_note(sheet),
            section("Lost or spent", table((20, 80), (), [_track(track) for track in ticked])),
            lists.weapons(sheet, [*character.weapons, UNARMED], spare=1),
            lists.knowledge(sheet, spare=1),
            lists.gear(sheet, spare=3),
            section("GM's notes", paragraphs(character.profile.gm_notes)),
            section("Notes", paragraphs(character.profile.notes) or "<p></p>"),
        ]
    )


def _track(track: Track) -> list[str]:
    label = bold(track.name) + small(f"  {track.remark}")
    advice = small("\nAdd up the rows.") if track.by_digit else ""
    width = _BOX * 2 if track.by_digit else _BOX
    return [label + advice, "".join(_boxes(numbers, width) for numbers in track.rows)]


def _boxes(numbers: range, width: int) -> str:
    cells = [
        f'<td class="tick{"" if index % _GROUP else " fifth"}" width="{width}" align="center">{amount}</td>'
        for index, amount in enumerate(numbers, 1)
    ]
    return f'<table cellspacing="0"><tr>{"".join(cells)}</tr></table>'
