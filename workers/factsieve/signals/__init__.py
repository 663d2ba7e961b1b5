"""The signal verifier: does the cited page say what the signal says, and when did it say it?"""
