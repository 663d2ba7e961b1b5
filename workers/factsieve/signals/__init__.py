"""The signal verifier: does the cited page say what the signal says, and when did it say it?

`reading` takes a signal and a page apart, `evidence` sets the one against the other, `checks` holds
the six verifications, and `deciding` makes one outcome of their rulings.
"""
