"""How much one hand-over may hold. The size of a file is limited in `text`."""

from app.basics.errors import UserError
from app.formats.gloam import MOST_PER_IMPORT

MOST_STATBLOCK_LETTERS = 250_000
MOST_STATBLOCK_LINES = 8_000
MOST_ATTRIBUTES = 5_000  # times that ST, DX or IQ is named
MOST_COLUMNS = 100


def refuse_too_many(count: int) -> None:
    if count > MOST_PER_IMPORT:
        raise UserError(f"There are {count:,} stat blocks here. Bring in {MOST_PER_IMPORT} at most.")
