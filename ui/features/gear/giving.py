"""Handing an item or money to another character."""

from app.model.items import Item
from app.play import inventory, tallies
from ui.core.context import Context
from ui.widgets.choice import Choice
from ui.widgets.dialog import Popover, form
from ui.widgets.fields import TextField
from ui.widgets.numbers import Spin


class GivePopover(Popover):
    def __init__(self, context: Context, item: Item | None) -> None:
        """Without an item, it is money that is given."""
        super().__init__(context.window, f"Give {item.name if item else 'money'}", "Give")
        self._controller, self._item = context.controller, item
        campaign = context.controller.campaign
        self._giver = giver = campaign.character(context.controller.target)
        others = [other for other in campaign.characters.values() if other is not giver]
        others.sort(key=lambda other: (other.place.side != giver.place.side, not other.place.in_scene))
        self._taker = Choice("To", [(other.id, other.name) for other in others])
        self._count = Spin("How many", 1, item.count if item else 1, 1)
        self._amount = TextField("Amount", hint="such as 50")
        how_much = self._count if item else self._amount
        self.body.addLayout(form(("To", self._taker), (how_much.accessibleName(), how_much)))
        self.first_field = self._taker if len(others) > 1 else how_much

    def submit(self) -> None:
        both, label = (self._giver.id, self._taker.value), self.windowTitle()
        if self._item:
            self._controller.apply(label, inventory.give_item, *both, self._item.id, self._count.value())
        else:
            amount = tallies.read_change(self._amount.text(), 0, self._controller.rng).amount
            self._controller.apply(label, tallies.give_money, *both, amount)
