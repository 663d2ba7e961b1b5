months:
  - [January, Jan]
  - [February, Feb]
  - [March, Mar]
  - [April, Apr]
  - [May]
  - [June, Jun]
  - [July, Jul]
  - [August, Aug]
  - [September, Sept, Sep]
  - [October, Oct]
  - [November, Nov]
  - [December, Dec]
# A lone year or month name is a date only after one of these.
before_dates: [in, by, since, until, till, from, through, during, before, after, of, early, late, mid, last, next, this, year, fiscal, FY, ©]
# A lone "10일" is a day of the month only after one of these.
before_days: [지난, 오는, 이달, 내달, 지난달, 다음 달, 다음달, 이번 달, 매월, 매달]
morning: [am, a.m., 오전, 새벽, 아침]
afternoon: [pm, p.m., 오후, 저녁, 밤]
# Hours east of UTC.
zones: {Z: 0, UTC: 0, GMT: 0, KST: 9, JST: 9, CET: 1, CEST: 2, BST: 1, EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7}
