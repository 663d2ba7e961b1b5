# The six items, and the points that each starts with.
items: {source_completeness: 30, return_match: 25, fee_match: 15, no_overconfidence: 15, no_probability: 10, fund_name_accuracy: 5}

# What each finding takes from an item. FIGURE_NOT_IN_DATA costs what a mismatch of its field does.
costs:
  RETURN_MISMATCH: {return_match: 10}
  NET_RETURN_MISMATCH: {return_match: 10}
  FIGURE_MISMATCH: {return_match: 10}
  COMPARISON_ERROR: {return_match: 10}
  FEE_MISMATCH: {fee_match: 5}
  FUND_NOT_FOUND: &name {fund_name_accuracy: 2}
  FUND_NAME_INACCURATE: *name
  FUND_AMBIGUOUS: *name
  ENTRY_NOT_FOUND: *name
  ENTRY_NAME_INACCURATE: *name
  ENTRY_AMBIGUOUS: *name
  SOURCE_MISSING: {source_completeness: 5}
  SOURCE_INCOMPLETE: {source_completeness: 2}
  SOURCE_INVALID: {source_completeness: 5}
  OVERCONFIDENCE: {no_overconfidence: 5}
  PROBABILITY_USED: {no_probability: 10}

# The item that scores nothing while a file is missing.
needs: {data: return_match, fees: fee_match}

grades: {A: 90, B: 80, C: 70, D: 60, F: 0}
block_under: 60
release_from: 70

# The recommendations of messages.yaml, in order, and the findings that call for each.
advice:
  data: [DATA_MISSING, NOT_VERIFIED]
  figures: [RETURN_MISMATCH, NET_RETURN_MISMATCH, FEE_MISMATCH, RISK_LEVEL_MISMATCH, NET_ASSETS_MISMATCH, FIGURE_MISMATCH]
  invented: [FIGURE_NOT_IN_DATA]
  names: [FUND_NOT_FOUND, FUND_NAME_INACCURATE, FUND_AMBIGUOUS, ENTRY_NOT_FOUND, ENTRY_NAME_INACCURATE, ENTRY_AMBIGUOUS]
  sums: [ARITHMETIC_ERROR, COMPARISON_ERROR]
  plainer: [STATEMENT_UNVERIFIED]
  certainty: [OVERCONFIDENCE, FUTURE_PREDICTION]
  probabilities: [PROBABILITY_USED]
  sources: [SOURCE_MISSING, SOURCE_INCOMPLETE, SOURCE_INVALID]
