"""The fault drill in short: kills, a freeze, a broker restart, a join and a leave."""

import pytest

from tests.support.drill import drill
from tests.support.kafka import AVAILABLE


@pytest.mark.skipif(not AVAILABLE, reason="Apache Kafka needs Java and Maven")
def test_no_fault_loses_an_event_or_releases_a_faulty_one(tmp_path):
    tally = drill(tmp_path, events=2400, kills=2)

    assert (tally.lost, tally.wrongly_released, tally.falsely_held) == (0, 0, 0)
    assert tally.changed_their_id == 0
    assert tally.sound_but_not_released.total() < tally.events * 0.01
