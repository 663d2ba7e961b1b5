RETURN_MISMATCH:
  severity: high
  summary: A return is more than 0.1 points from the data.
  why: >-
    Readers choose funds by their returns. The message says so when the figure is that of another
    period or of a sibling class.
  bad: Harbor Global Equity returned 21.4% over one year.
  good: Harbor Global Equity returned 12.4% over one year.
NET_RETURN_MISMATCH:
  severity: medium
  summary: A net return is more than 0.05 points from the one-year return less the fee.
  why: It is what the saver keeps, and adding the fee instead of subtracting it is a common slip.
  bad: Harbor Global Equity has a one-year return of 12.40%, a total fee of 0.45% and a net return of 12.85%.
  good: Harbor Global Equity has a one-year return of 12.40%, a total fee of 0.45% and a net return of 11.95%.
FEE_MISMATCH:
  severity: high
  summary: A total fee is more than 0.01 points from the data.
  why: A fee compounds for decades. Its fix also corrects the weighted costs that follow from it.
  bad: Harbor Global Equity charges a total fee of 0.54%.
  good: Harbor Global Equity charges a total fee of 0.45%.
RISK_LEVEL_MISMATCH:
  severity: high
  summary: A risk level differs from the data.
  why: The level decides who may hold the fund. The scale runs from 1, the riskiest, to 6.
  bad: Harbor Global Equity has risk level 4.
  good: Harbor Global Equity has risk level 2.
NET_ASSETS_MISMATCH:
  severity: high
  summary: Net assets differ from the data beyond the rounding shown.
  why: Files store them in different units, so they are easily out by a factor of ten or more.
  bad: Harbor Global Equity has net assets of KRW 48 billion.
  good: Harbor Global Equity has net assets of KRW 480 billion.
FIGURE_MISMATCH:
  severity: high
  summary: A figure differs from the data, in a field of your own profile.
  why: It is the finding of every field whose profile names no other.
  bad: The Alder Desk is priced at $394.
  good: The Alder Desk is priced at $349.
FIGURE_NOT_IN_DATA:
  severity: high
  summary: A figure is given for a field that the data leaves empty or does not have.
  why: With no value to copy and no other source named, the figure was made up.
  bad: 'Harbor Global Equity returned 4.1% over three months. [Source: fund_data.json]'
  good: 'Harbor Global Equity returned 6.1% over six months. [Source: fund_data.json]'
ARITHMETIC_ERROR:
  severity: medium
  summary: A total, an average, a share, a growth, a gap, a multiple or a count does not follow.
  why: >-
    Each figure may be right and their sum still wrong. Only a whole portfolio must reach 100%, not
    a part of one or an overlapping breakdown.
  bad: The weighted fee is 70% × 1.00% + 30% × 0.20% = 0.60%.
  good: The weighted fee is 70% × 1.00% + 30% × 0.20% = 0.76%.
COMPARISON_ERROR:
  severity: high
  summary: A ranking, a comparison or a direction is not what the data gives.
  why: It has no figure to look wrong, and a reader acts on "the cheapest" without checking it.
  bad: 'Harbor Global Equity is cheaper than Harbor Core Bond. [Source: fund_fees.json]'
  good: 'Harbor Core Bond is cheaper than Harbor Global Equity. [Source: fund_fees.json]'
STATEMENT_UNVERIFIED:
  severity: medium
  summary: A figure or a comparison is about the data, and cannot be established from it.
  why: To let it pass would make it look checked. The report is held, and the message says what is lacking.
  bad: "Harbor Global Equity's net assets rose by KRW 12 billion. [Source: fund_data.json]"
  good: "Harbor Global Equity's net assets are KRW 480 billion. [Source: fund_data.json]"
FUND_NOT_FOUND:
  severity: high
  summary: The data has no such fund.
  why: Nobody can buy an invented fund, and none of its figures can be checked.
  bad: |-
    | Fund | Total fee |
    |---|---|
    | Harbor Lunar Mining | 0.45% |
  good: |-
    | Fund | Total fee |
    |---|---|
    | Harbor Global Equity | 0.45% |
FUND_NAME_INACCURATE:
  severity: medium
  summary: A fund's name has a typo, or a class that the fund does not have.
  why: >-
    Its figures are checked against the nearest name. The name is never corrected for you, because
    many real funds differ by one letter.
  bad: |-
    | Fund | Total fee |
    |---|---|
    | Harbor Globel Equity | 0.45% |
  good: |-
    | Fund | Total fee |
    |---|---|
    | Harbor Global Equity | 0.45% |
FUND_AMBIGUOUS:
  severity: medium
  summary: A name fits several funds or share classes.
  why: Classes differ in fee and return. A figure that fits none of them is a mismatch as well.
  bad: 한결미국테크의 1년 수익률은 20.0%다.
  good: 한결미국테크(H)의 1년 수익률은 17.44%다.
ENTRY_NOT_FOUND:
  severity: high
  summary: The data has no such entry, in a profile of your own.
  why: It is FUND_NOT_FOUND for any other table of record.
  bad: |-
    | Product | Price |
    |---|---|
    | Maple Hammock | $120 |
  good: |-
    | Product | Price |
    |---|---|
    | Alder Desk | $349 |
ENTRY_NAME_INACCURATE:
  severity: medium
  summary: An entry's name has a typo, in a profile of your own.
  why: It is FUND_NAME_INACCURATE for any other table of record.
  bad: |-
    | Product | Price |
    |---|---|
    | Rowan Tesk Chair | $219.50 |
  good: |-
    | Product | Price |
    |---|---|
    | Rowan Task Chair | $219.50 |
ENTRY_AMBIGUOUS:
  severity: medium
  summary: A name fits several entries, in a profile of your own.
  why: It is FUND_AMBIGUOUS for any other table of record.
  bad: The Birch Shelf is priced at $99.
  good: The Birch Shelf 80 is priced at $89.
SOURCE_MISSING:
  severity: medium
  summary: No source tag covers a factual figure.
  why: >-
    A reader cannot trace it. Tables of record data, headings, code blocks, the author's own weights
    and stated assumptions need no tag.
  bad: Exports grew 8.1% in May.
  good: "Exports grew 8.1% in May. [Source: Customs Office, https://customs.example/may, 2026-06-01]"
SOURCE_INCOMPLETE:
  severity: low
  summary: A web source lacks its URL or its date.
  why: A publisher's name alone does not let anyone find the figure.
  bad: "[Source: Customs Office]"
  good: "[Source: Customs Office, https://customs.example/may, 2026-06-01]"
SOURCE_INVALID:
  severity: high
  summary: A cited URL is dead, or its page contradicts the figure.
  why: >-
    A citation lends trust that an invented link has not earned. A page that is only unavailable
    proves nothing, and goes under `unchecked`.
  bad: 'Page: "Exports grew 8.1% in May." Report: "Exports grew 18.1% in May."'
  good: 'Page: "Exports grew 8.1% in May." Report: "Exports grew 8.1% in May."'
OVERCONFIDENCE:
  severity: high
  summary: A market's move is stated as certain, or a forecast as a fact.
  why: >-
    Nobody knows it. Ranges, conditions and attributed views are fine, and so are a reader's duty, a
    denied certainty and one quoted as a warning.
  bad: Chip stocks will rise 20% next year.
  good: If demand holds, chip stocks could rise 5% to 20% next year.
PROBABILITY_USED:
  severity: medium
  summary: A percentage is put on a scenario.
  why: It looks measured, and is a guess.
  bad: We see a 70% chance of a soft landing.
  good: A soft landing needs inflation to keep slowing.
FUTURE_PREDICTION:
  severity: low
  summary: An amount at a future date is stated as an outcome.
  why: It rests on assumptions, which the reader needs to see.
  bad: In 2045 the balance will be KRW 500 million.
  good: Assuming 5% a year, the balance would be about KRW 500 million in 2045.
DATA_MISSING:
  severity: low
  summary: A data file is missing or has never been readable, so its item scores nothing.
  why: >-
    The other checks still run. A report whose figures went unchecked for this reason is held.
