"""The page on which a character is made. Everything else about them can wait for the sheet."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QMenu, QWidget

from app.basics.errors import UserError
from app.basics.record import SCORE_LIMIT
from app.model.campaign import Campaign, Scene
from app.model.character import Character
from app.model.fields import BLANK
from app.model.items import UNARMED, Armour, Shield, Weapon
from app.model.state import SIDES
from app.play import creation, roster
from app.present import creation as wording
from app.rules.games import GAMES, derive
from app.rules.tables import TABLES
from ui.core.context import Context
from ui.theme import em
from ui.widgets.button import Button, add_choice
from ui.widgets.choice import Choice
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField
from ui.widgets.layouts import STRETCH, Card, column, holder, row
from ui.widgets.numbers import Spin
from ui.widgets.text import Label

_FIRST_NAME = "New character"


class NewCharacterPage(Dialog):
    def __init__(
        self, parent: QWidget, campaign: Campaign, rng: Random, on_create: Callable[[Character], object]
    ) -> None:
        super().__init__(parent, "New character", "Create")
        self._campaign, self._rng, self._on_create = campaign, rng, on_create
        self._set_by_user: set[str] = set()  # the attributes that a change of race leaves alone
        games = [(dice, game.title) for dice, game in GAMES.items()]
        self._game = Choice("Game", games, campaign.book.switches.default_dice)
        listed = [(creature, wording.creature_words(creature)) for creature in creation.creatures(campaign)]
        self._creature: Choice[Character | None] = Choice("Start from", [(None, "A blank sheet"), *listed])
        self._side = Choice("Side", SIDES.items())
        self._name = TextField("Name")
        self._race = TextField("Race")
        self._attributes = {name: Spin(name.upper(), 0, SCORE_LIMIT) for name in creation.ATTRIBUTES}
        self._game_numbers = {
            dice: {field: Spin(*asked) for field, asked in game.creation_numbers.items()}
            for dice, game in GAMES.items()
        }
        self._weapon: Choice[Weapon] = Choice("Weapon")
        self._armour: Choice[Armour | None] = Choice("Armour")
        self._shield: Choice[Shield | None] = Choice("Shield")
        self._points = Label(bold=True)
        self._race_hint = Label(ink="muted", wrap=True)
        self._figures = Label(size=1.1, bold=True, wrap=True)
        self._lesser_figures = Label(ink="muted", wrap=True)
        self._cautions = Label(ink="notice", wrap=True)
        self._lay_out()
        self._start_from_creature()
        self._connect()
        self._name.setFocus()
        self._name.selectAll()

    def submit(self) -> None:
        design = self._design()
        if not design.name:
            self._name.setFocus()
            raise UserError("The character needs a name.")
        self._on_create(creation.created(self._campaign, design, self._rng))

    def unkept(self) -> object:
        return self.typing()

    def _design(self) -> creation.Design:
        spins = self._attributes | self._game_numbers[self._game.value]
        return creation.Design(
            self._game.value,
            self._name.text().strip(),
            self._race.text().strip(),
            {field: spin.value() for field, spin in spins.items()},
            self._weapon.value,
            self._armour.value,
            self._shield.value,
            self._side.value,
            self._creature.value,
        )

    def _lay_out(self) -> None:
        races = Button("", name="Choose a race")
        races.offer_menu(self._list_races)
        races.keep_whole()
        for_gm = [_captioned(self._creature), _captioned(self._side)]
        self._protection = holder(row(_captioned(self._armour), _captioned(self._shield)))
        self._number_rows = {
            dice: holder(row(*map(_captioned, spins.values()))) for dice, spins in self._game_numbers.items()
        }
        # The race comes before the name, so that Tab goes from the name straight to the attributes.
        kind = row(_captioned(self._game), _captioned(self._race, races))
        scores = row(row(*map(_captioned, self._attributes.values())), column(STRETCH, self._points))
        for halves in (kind, scores):
            halves.setStretch(0, 1)
            halves.setStretch(1, 1)
        self._points.setMinimumHeight(em(1.65))
        self._cautions.setMinimumHeight(em(2))  # so that the page does not jump as they come and go
        self.body.addLayout(
            column(
                row(*for_gm),
                kind,
                _captioned(self._name),
                scores,
                self._race_hint,
                _captioned(self._weapon),
                self._protection,
                *self._number_rows.values(),
                Card(column(self._figures, self._lesser_figures, self._cautions, gap=2)),
                STRETCH,
            )
        )
        for part in for_gm:
            part.setVisible(bool(self._campaign.characters))
        self.prefer_size(41, 22)

    def _connect(self) -> None:
        self._game.currentIndexChanged.connect(self._follow_game)
        self._creature.currentIndexChanged.connect(self._start_from_creature)
        self._race.textChanged.connect(self._follow_race)
        for choice in (self._weapon, self._armour, self._shield):
            choice.currentIndexChanged.connect(self._preview)
        for name, spin in self._attributes.items():
            for edited in (spin.valueChanged, spin.lineEdit().textEdited):  # the same number may be typed
                edited.connect(lambda _, name=name: self._set_by_user.add(name))
        for spin in self.findChildren(Spin):
            spin.rng = self._rng
            spin.valueChanged.connect(self._preview)

    def _list_races(self, menu: QMenu) -> None:
        for race in TABLES.races:
            add_choice(menu, race.name, partial(self._race.setText, race.name))

    def _start_from_creature(self) -> None:
        creature = self._creature.value
        if not self._name.isModified():
            self._name.setText(
                creation.unused_name(self._campaign, creature.name if creature else _FIRST_NAME)
            )
        self._set_by_user.clear()
        self._side.choose("foes" if creature else "party")
        self._race.setText(creature.profile.race if creature else TABLES.races[0].name)
        if creature:
            self._game.choose(creature.build.dice)
        for dice, spins in self._game_numbers.items():
            build = creature.build if creature and creature.build.dice == dice else GAMES[dice].build()
            for field, spin in spins.items():
                spin.show_value(getattr(build, field))
        self._follow_game()

    def _follow_game(self) -> None:
        dice, creature = self._game.value, self._creature.value
        catalogue, own = self._campaign.catalogue_for(dice), creature or BLANK
        # A list starts on its first entry: what the creature has, or else the plainest choice.
        in_hand = [creature.weapon] if creature else []
        weapons = dict.fromkeys([*in_hand, *own.weapons, *map(Weapon.unowned, catalogue.weapon), UNARMED])
        armours = dict.fromkeys([own.armour, None, *map(Armour.unowned, catalogue.armour)])
        shields = dict.fromkeys([own.shield, None, *map(Shield.unowned, catalogue.shield)])
        self._weapon.set_options((weapon, wording.weapon_words(weapon)) for weapon in weapons)
        self._armour.set_options((armour, wording.protection_words(armour)) for armour in armours)
        self._shield.set_options((shield, wording.protection_words(shield)) for shield in shields)
        self._protection.setVisible(GAMES[dice].uses_armour)
        for other, numbers in self._number_rows.items():
            numbers.setVisible(other == dice and bool(self._game_numbers[dice]))
            for spin in self._game_numbers[other].values():
                spin.drop_typing()  # or a slip in a field now hidden would hold up Create
        self._follow_race()

    def _follow_race(self) -> None:
        starting = creation.starting_attributes(self._game.value, self._race.text(), self._creature.value)
        for name in starting.keys() - self._set_by_user:
            self._attributes[name].show_value(starting[name])
        self._preview()

    def _preview(self) -> None:
        design = self._design()
        sheet = derive(creation.drafted(self._campaign, design), Scene(), self._campaign.book)
        figures, lesser_figures = wording.outcome(sheet)
        self._points.show_text(*wording.points(design))
        self._race_hint.show_text(wording.race_hint(design))
        self._figures.show_text(figures)
        self._lesser_figures.show_text(lesser_figures)
        self._cautions.show_text(" ".join(wording.cautions(design, sheet)))


def add_character(context: Context) -> None:
    controller = context.controller

    def add(character: Character) -> None:
        controller.apply(f"Create {character.name}", roster.save_characters, [character])
        controller.select(character.id)

    NewCharacterPage(context.window, controller.campaign, controller.rng, add).open()


def make_own_character(context: Context, start: Callable[[Campaign], object]) -> None:
    """Their campaign comes into being only once the character does."""
    NewCharacterPage(
        context.window,
        Campaign(_FIRST_NAME),
        context.controller.rng,
        lambda character: start(creation.own_campaign(character)),
    ).open()


def _captioned(field: QWidget, *beside: QWidget) -> QWidget:
    return holder(column(Label(field.accessibleName(), "muted", size=0.9), row(field, *beside, gap=4), gap=2))
