"""Other tests trust the strategies to make only what the app could save."""

from hypothesis import given

from app.basics.record import checked
from tests import strategies


@given(strategies.campaigns())
def test_a_drawn_campaign_is_valid(campaign):
    assert checked(campaign) == campaign
    for character in campaign.characters.values():
        campaign.book.check_conditions(character)
