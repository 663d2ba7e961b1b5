"""What of a title is checked."""

import pytest

from factsieve.settings import load_settings
from factsieve.signals.reading.claims import claims_of
from factsieve_schemas import SignalEvent


@pytest.mark.parametrize(
    ("title", "checked"),
    [
        ("Energy | Mill opens its second kiln | Harbour Post", "Mill opens its second kiln"),
        ("Mill opens its second kiln | The New Harbour Post", "Mill opens its second kiln"),
        ("Mill opens its second kiln | Owner held for fraud", None),
    ],
)
def test_only_the_names_of_a_site_and_a_section_are_left_out(title, checked):
    signal = SignalEvent(id="s", title=title, summary="It opened.", source="The New Harbour Post")
    assert claims_of(signal, load_settings().signals).headline.text == (checked or title)
