from hypothesis import given
from hypothesis import strategies as st

from factsieve.models.tokens import cut


@given(st.integers(0, 2000), st.integers(4, 512))
def test_windows_fit_and_hold_every_run_of_tokens_as_long_as_the_overlap(length, room):
    overlap = room // 4
    windows = cut(list(range(length)), room, overlap)
    assert max(map(len, windows)) <= room
    joined = windows[0] + [token for window in windows[1:] for token in window[overlap:]]
    assert joined == list(range(length))


def test_the_last_window_is_no_stub():
    assert [len(window) for window in cut(list(range(102)), 100, 0)] == [51, 51]
