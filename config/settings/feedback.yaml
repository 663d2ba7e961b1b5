feedback:
  outcomes_topic: null        # null is kafka.topics.feedback with ".outcomes" added
  review_days: 365            # how long a reviewer's decision counts; a new topic keeps it as long
  max_reviews: 50000          # past this, the oldest stop counting
  outcome_days: 30            # the same two for signals' outcomes
  max_outcomes: 10000
  tiers:
    faults_to_drop: 3         # faulty pages that cost a source a tier; twice as many cost two
    drop_below: 0.8           # ... while its share of sound pages is under this
    sound_to_rise: 20         # sound pages that gain a source a tier
    rise_from: 0.95           # ... while its share of sound pages is at least this
  duplicates:
    days: 7                   # how far back a reworded signal is looked for
    similarity: 0.6           # the share of their words that two signals have in common
  advice:
    every_s: 300              # how often workers publish the advice, if it has changed
    min_flag_outcomes: 20     # settled signals that a flag needs for an advised threshold
    keep_confirmed: 0.95      # the share of a flag's confirmed signals that its threshold keeps
    min_weight_outcomes: 50   # settled signals that the pSRT weights need

summary:
  page_events: 2000           # events shown by --html, the gravest first; the counts cover all
