# What a signal's verdict says of the flag that was raised. Any other leaves it to a reviewer.
confirmed:
  - MISATTRIBUTION
  - CONFIRMED_HALLUCINATION
  - ALTERNATIVE_VERIFIED
  - MINOR_OVERINTERPRETATION
  - CONFIRMED_OVERINTERPRETATION
  - CONFIRMED_TEMPORAL_ERROR
  - ENRICHABLE
false_alarm:
  - VERIFIED
  - VERIFIED_WITH_ENRICHMENT
  - INTERPRETATION_VALID
  - DATE_VERIFIED
  - OUTDATED_SIGNAL
  - VALID_TREND_SIGNAL
  - VERIFIED_CROSS_SOURCE
# The flag was right, and yet what the signal says is true.
harmless: [ENRICHABLE]
