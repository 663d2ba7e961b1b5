# Powers of ten.
scales:
  korean: {십: 1, 백: 2, 천: 3, 만: 4, 억: 8, 조: 12}
  english: {hundred: 2, thousand: 3, lakh: 5, million: 6, mn: 6, mln: 6, crore: 7, billion: 9, bn: 9, bln: 9, trillion: 12, tn: 12, trn: 12}
  # Only when joined to the digits.
  letters: {k: 3, K: 3, M: 6, B: 9, T: 12}
  # Only after a currency sign: "$5m" is money and "5m" a length.
  money_letters: {m: 6, MM: 6, mil: 6, b: 9, bil: 9}

spelled:
  english:
    {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
     eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
     eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
     eighty: 80, ninety: 90}
  # These count only before a unit or a scale word.
  english_articles: {a: 1, an: 1, half a: 0.5, half an: 0.5, a half: 0.5, one and a half: 1.5, a quarter of a: 0.25, a quarter of an: 0.25}
  korean_tens: {열: 10, 스물: 20, 스무: 20, 서른: 30, 마흔: 40, 쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90}
  korean_ones: {반: 0.5, 한: 1, 두: 2, 세: 3, 석: 3, 네: 4, 넉: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9}
  # The units that native Korean numerals take.
  korean_counters: [번, 번째, 차례, 배, 바퀴, 개, 명, 건, 대, 곳, 마리, 권, 장, 척, 채, 가지, 잔, 병, 시간, 주, 달, 살, 단계]
  sino_korean: {일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9}
  # Words that are a number and its unit in one.
  whole:
    {twice: [2, times], thrice: [3, times], a dozen: [12, count], 하루: [1, day], 이틀: [2, day], 사흘: [3, day],
     나흘: [4, day], 닷새: [5, day], 엿새: [6, day], 열흘: [10, day], 보름: [15, day], 일주일: [1, week], 반년: [6, month],
     once per: [1, times], once a day: [1, times], once a week: [1, times], once a month: [1, times], once a year: [1, times],
     once every: [1, times], doubled: [2, times], tripled: [3, times], quadrupled: [4, times],
     a fortnight: [14, day], 여드레: [8, day], 아흐레: [9, day]}
  ordinals:
    {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, eleventh: 11, twelfth: 12,
     thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20,
     첫 번째: 1, 첫번째: 1, 첫째: 1, 둘째: 2, 셋째: 3, 넷째: 4, 다섯째: 5}
  # Part and whole. The English ones count before "of" and "the".
  fractions:
    {half: [1, 2], one half: [1, 2], a third: [1, 3], one third: [1, 3], two thirds: [2, 3], a quarter: [1, 4], one quarter: [1, 4],
     three quarters: [3, 4], a fifth: [1, 5], one fifth: [1, 5], two fifths: [2, 5], three fifths: [3, 5], four fifths: [4, 5],
     a tenth: [1, 10], one tenth: [1, 10], 절반: [1, 2]}

# Words before a figure, and words after it.
before:
  min: [at least, no less than, not less than, no fewer than, minimum, minimum of, min., more than, greater than, higher than, longer than,
        older than, over, above, exceed, exceeds, exceeded, exceeding, in excess of, upwards of, ">", ">=", ≥, 최소, 최소한, 적어도, 최저]
  max: [at most, no more than, not more than, no longer than, no later than, not exceed, not exceeding, never exceed, not to exceed, maximum, maximum of, max, max.,
        up to, as much as, as many as, less than, fewer than, lower than, shorter than, under, below, within, "<", "<=", ≤, 최대, 최대한, 최고, 최장, 많아야]
  approximate: [about, around, approximately, approx., approx, roughly, nearly, almost, some, circa, ca., close to, estimated, "~", ≈, 약, 대략, 거의]
  negative: [minus, negative, 마이너스, 영하]
after:
  min: [or more, or higher, or longer, or above, or greater, or older, and above, and over, minimum, 이상, 초과, 넘는, 넘게, 넘어, 넘었, 넘은, 넘으면, 웃도는, 웃돌,
        넘습, 넘고, 넘으며, 넘지만, 넘겼, 넘긴, 웃돕, 웃돈, 상회]
  max: [or less, or fewer, or lower, or below, or under, and under, at most, maximum, 이하, 미만, 이내, 안에, 내에, 내로, 까지, 한도, 넘지, 넘으면 안, 넘어서는 안, 넘기지, 초과하지, 초과할 수 없, 초과하면 안, 초과해서는 안, 초과 금지, 밑도는, 밑돌,
        밑돕, 밑돈, 하회, 에 못 미]
  approximate: [or so, 정도, 가량, 쯤, 내외, 안팎, 남짓, 가까이, 가까운]

# What joins the two ends of a range. "from 5 to 10" is as often a change, so it is none.
ranges:
  links: ["~", "-", –, to, through, 내지]
  # A word before the first figure, the link, and a word after the second figure.
  opened: {between: and}
  closed: {에서: 사이, 와: 사이, 과: 사이}
  change: [from]

# "a" and "an" mean one only after these, as in "for an hour".
before_durations: [for, within, after, least, than, about, wait, under, over, almost, nearly, takes, took, lasts]
# "first" and "second" are ranks only after these. "its" stands for any possessive.
before_ordinals: [the, its, their, his, her, our, your, ranked, ranks, finished, placed, came, in, every]
# A number after one of these is a label, so "top 10 500 ml bottles" has no 10,500.
labels: [top, step, page, table, figure, section, chapter, version, model, type, "no.", item, level]
# Units that may end the key of a field.
key_units: [kg, g, mg, "lbs?", km, cm, mm, ml, ms, "secs?", seconds, minutes, hours, days, months, years, percent, pct, usd, krw, eur, kwh, bytes, mb, gb]
# Rows and columns that the unit in a table's caption does not apply to.
unscaled: [per share, eps, rate, ratio, margin, growth, "percent(?:age)?", "%", rank, year, date, number of, headcount, employees, 주당, 률, 율, 비중, 순위, 연도, 년도, 번호, 인원]
# These make "10일" a length of time for certain.
after_durations: [간, 동안, 이내, 이상, 이하, 미만, 안, 내, 만에, 마다, 째, 정도, 가량, 후, 전에, 뒤, 치, 연속, 이 지, 이 넘]
# Plain words that look like a number and its unit.
not_numbers: [세대, 한대, 열대, 반대, 세장, 열병, 반장, 반주, 조원, 구조 원, 사조 원, 만원, 일조 원, 만 세, 이만 주, 오만 가지, 만 하루]
