"""The conditions open in the editor. The campaign is not touched until they are saved together."""

from dataclasses import dataclass

from app.basics.naming import free_id
from app.basics.record import replace
from app.model.campaign import Campaign
from app.model.conditions import Condition
from app.model.links import ids_in_use, relinked
from app.play.house_rules import delete_condition, save_conditions
from ui.features.house_rules.form import ConditionForm


@dataclass(eq=False)
class Draft:
    start: Condition  # a new one has a stand-in id, until saving makes one from its name
    is_new: bool = False
    form: ConditionForm | None = None  # built when it is first shown
    edited: bool = False

    @property
    def name(self) -> str:
        return (self.form.name.text().strip() or "(no name yet)") if self.form else self.start.name

    def read(self) -> Condition:
        return self.form.read() if self.form and (self.edited or self.is_new) else self.start


def save_drafts(campaign: Campaign, drafts: list[Draft], deleted: list[str]) -> Campaign:
    conditions = [draft.read() for draft in drafts]
    taken = ids_in_use(campaign) | {condition.id for condition in conditions}
    new_ids = {}
    for draft, condition in zip(drafts, conditions, strict=True):
        if draft.is_new:
            new_ids[condition.id] = free_id(condition.name, taken)
            taken.add(new_ids[condition.id])
    for condition_id in deleted:
        campaign = delete_condition(campaign, condition_id)
    return save_conditions(
        campaign, [relinked(condition, lambda old: new_ids.get(old, old)) for condition in conditions]
    )


def copy_of(condition: Condition, stand_in_id: str, name: str) -> Condition:
    """A copy that leads to itself wherever the original did."""
    return replace(
        relinked(condition, lambda old: stand_in_id if old == condition.id else old), name=name, group="home"
    )
