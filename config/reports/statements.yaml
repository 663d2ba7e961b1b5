# How analysts say what they derive from a table. Entries are regular expressions, as in wording.yaml.
# A Korean entry counts only at the start of a word, or right after another known word.

# Each list is `kind`, `kind+` or `kind-`, where the sign is its direction. A word after a dot refines it.
cues:
  adjective+: ['high(?:er|est)?', more, 'great(?:er|est)', 'long(?:er|est)', 'heavi(?:er|est)', '(?:heavily|highly)(?:(?<=st\sheavily)|(?<=st\shighly))', 'wide(?:r|st)', 'broad(?:er|est)', 'deep(?:er|est)', 'rich(?:er|est)', 'tall(?:er|est)', 'heft(?:ier|iest)', 'fatt(?:er|est)', 넓, 깊, '두[텁터껍꺼]', 높, 많, '길(?=[고다며었어게지])', '긴(?![가-힣])', 깁니]
  adjective-: ['low(?:er|est)?', less, 'few(?:er|est)', 'short(?:er|est)', 'light(?:er|est)', 'thin(?:ner|nest)', 'slim(?:mer|mest)', 'narrow(?:er|est)', 'lean(?:er|est)', 'tini(?:er|est)', 'shallow(?:er|est)', '좁(?![혀혔히힌])', 얇, 낮, '적(?=[고다으은었어게습지])', 짧]
  adjective+.size: ['large(?:r|st)?', 'big(?:ger|gest)?', '크(?=[고다며지기])', '크게(?<=더\s크게)', '크게(?<=가장\s크게)', 큰, 컸, 큽니, '커(?=[서\s,])']
  adjective-.size: ['small(?:er|est)?', '작(?=[고다으은았아게습지])']
  adjective+.quality: [better, best, 'strong(?:er|est|ly)?', 'healthi(?:er|est)', successful, 좋, 우수, 양호, '뛰어[나난났]', 견조, '잘(?![가-힣])', 나았, 나은, 낫]
  adjective-.quality: [worse, worst, 'weak(?:er|est)?', 'poor(?:er|est|ly)?', 'soft(?:er|est)', 부진, '나[쁘쁜빴]', 저조, 취약]
  adjective+.speed: ['fast(?:er|est)?', 'quick(?:er|est|ly)?', 'rapid(?:ly)?', 'steep(?:er|est|ly)?', 'sharp(?:er|est|ly)?', '빠[르른]', '빨[랐리]', '가파[르른]', 가팔, 두드러]
  adjective-.speed: ['slow(?:er|est|ly)', 'quiet(?:er|est)', '느[리린렸]', '더[디딘뎠]', 완만]
  most+: ['most(?!\s(?:of|recent|notabl|important|likely))', 가장, 제일]
  most-: [least]
  extreme+: ['top(?!\sline)', 'lead(?:s|ing|ers?)?(?!\sto)', 'led(?!\sto)', 'top(?:s|ped|ping) the (?:list|table|rankings?|group|charts?|field)', 'heads? the (?:list|table)', number one, 'dominat(?:es|ed)',
      '(?:out )?in front', maximum, 최고, 최대, 최다, 최상위, 최장, '단연 앞[서선섰섭][가-힣]*', '(?:독보|압도)적(?=이[다었며고]|입니)', unrivalled, unmatched, 선두, 상위, 으뜸, 수위]
  extreme-: [bottom, to last, 'from (?:the )?bottom', '(?:끝|뒤|아래|밑)에서(?=\s[두세네2-4])', 'last(?<=\slast)(?=\s(?:place|at|with|on|in|among|of)|[.,;]|$)', laggard, 'trail(?:s|ed|ing)(?=\s(?:the\s(?:group|field|pack|rest)|at|with))',
      'lag(?:s|ged)(?=\s(?:at|with))', 'br(?:ings|ought) up the rear', 'props? up the (?:table|list|rankings?)', minimum, 최저, 최소, 최하위, 최단, 하위, 꼴찌]
  extreme+.time: ['peak(?:s|ed|ing)?', '(?:a|an|its|new|record|all time|year|month|period) high(?![a-z])(?=\s(?:of|in|at|for|point)|[.,;]|$)', 'a record', high point,
      정점, 고점, '최[고대]치', '(?:사상|역대|연중) 최[고대다](?:치)?']
  extreme-.time: [trough, 'bottom(?:ed|ing)(?: out)?', '(?:a|an|its|new|record|all time|year|month|period) low(?![a-z])(?=\s(?:of|in|at|for|point)|[.,;]|$)', low point,
      저점, 바닥, '최[저소]치', '(?:사상|역대|연중) 최[저소](?:치)?']
  next: [followed by, 'follow(?:s|ed)?(?=\s(?:at|with|closely)|[.,;])', 'runners? up', 'next(?!\s(?:year|quarter|month|week|step|to))', close behind,
      '(?:그 )?뒤를 (?:이|잇|따)', '그 뒤(?=[는로])', '(?:그 )?다음(?=은|으로|이)']
  ordered: ['the (?:order|ranking) (?:is|was|runs)', 'in (?:that|this|descending) order', '순(?=이|으로|입|서[로였다]|[.,])']
  ranked: ['rank(?:s|ed|ing)?', 'place[sd]?', 'c(?:omes?|ame)(?: in)?(?=\s(?:first|second|third|fourth|fifth|sixth|last))', 순위]
  roughly_ranked: ['(?:one|two|some) of the(?=\s(?:most|least|top|best|worst|[a-z]+est))', 'among the(?=\s(?:most|least|top|best|worst|[a-z]+est))',
      'near the(?=\s(?:top|bottom))', '편(?=이|입|에)', '중 하나', '축에', '권(?<=위권)']
  beat+: ['exceed(?:s|ed|ing)?', 'surpass(?:es|ed|ing)?', 'topp(?:ed|ing)', tops, 'overt(?:ook|akes?|aken|aking)', 'pass(?:ed|es|ing)', ahead of, above, over, 'in excess of',
      'outs(?:old|ells?|elling|pent|pends|tripp?(?:s|ed|ing))', 'outnumber(?:s|ed|ing)', 'outweigh(?:s|ed)', 'eclips(?:es|ed)', 'clear(?:s|ed)', 'cross(?:ed|es|ing)', 'edg(?:ed|es|ing) (?:out|past)',
      '(?:moved|pulled|went) past', beyond, 'dwarf(?:s|ed|ing)', '앞[서선섰섭설]', '앞[지질]', '웃[도돌돈돕]', 넘, 상회, 초과, 추월, '제[치쳤친쳐]', 돌파, 능가, 역전]
  beat-: [behind, below, under, '(?:f[ae]ll(?:s|ing|en)? )?short of', 'trail(?:s|ed|ing)?', 'lag(?:s|ged|ging)?', 'shy of', 'undercuts?',
      '못 [미밑][치친쳤쳐칩]', 미치지 못, '밑[도돌돈돕]', '뒤[지진졌져집처]', 하회, 미만, '모자[라란랐]', '이어(?<=에\s이어)', '안 [되된됐]']
  # These compare with the target or the budget, if nothing else is named.
  beat+.plan: ['oversp(?:ent|ends|ending)', 'overr(?:an|uns)', '초과 (?:집행|달성|지출|사용)']
  beat-.plan: ['undersp(?:ent|ends|ending)', 'miss(?:es|ed|ing)', 'f[ae]lls? short(?!\sof)', 미달, 부족]
  beat+.quality: ['beat(?:s|en|ing)?', 'outperform(?:s|ed|ing)?']
  beat-.quality: ['underperform(?:s|ed|ing)?']
  beat+.speed: ['outpac(?:e|es|ed|ing)', 'outgr(?:ew|own|ows)']
  meet+: [at least, 'or (?:more|higher|above|better)', 'no (?:less|fewer|lower) than', at or above, '이상(?![가-힣])', '이상(?=[이인의을은으입])']
  meet+.level: ['c(?:aught|atch(?:es)?) up (?:with|to)', 'regain(?:ed|s)?', 따라잡, '회복(?<=수준을\s회복)']
  meet+.goal: ['me(?:t|ets?|eting)(?: or exceeded)?', 'hit(?:s|ting)?', 'reach(?:ed|es|ing)?', 'achiev(?:ed|es|ing)', 달성, '채[웠운우]', 충족]
  meet-: [at most, 'or (?:less|fewer|lower|below)', 'no (?:more|higher) than', at or below, within, 이하, 이내, '(?:범위 )?[안내]에서(?=\s[집운관])', '범위 [안내]']
  same: ['(?:the )?same(?=\s[a-z\s]{0,30}as\s)', 'equal(?:s|led)?(?: to)?', 'match(?:es|ed|ing)', 'tie[sd]?(?: with)?', level with, identical, '같(?=[다았습고으])', 동일]
  flat: [flat, unchanged, 'held steady', plateaued, stagnated, stalled, 'level?led off', 정체, 횡보, 제자리, 보합, '변[동화](?:가|이)? 없', 그대로]
  move+: ['r(?:ose|ises?|isen|ising)', 'gr(?:ew|ows?|own|owing)', 'increas(?:e|es|ed|ing)', 'climb(?:s|ed|ing)?', 'lea(?:pt|ped)', 'swell(?:s|ed)', ballooned, 'rall(?:y|ied)', 'upturn', 'jump(?:s|ed|ing)?', 'gain(?:s|ed|ing)?', 'surg(?:e|es|ed|ing)',
      'soar(?:s|ed|ing)?', 'expand(?:s|ed|ing)?', 'up(?!\s(?:to|of))', 'advanc(?:ed|es)', 'rebound(?:s|ed|ing)?', 'recover(?:s|ed|ing|y)', 'bounced back', 'lift(?:s|ed|ing)', 'rais(?:ed|es|ing)',
      'add(?:s|ed|ing)', 'boost(?:ed|ing)', 'widen(?:s|ed|ing)', uptick, 'spik(?:e|ed)', 'growth(?<=(?:posted|showed)\sgrowth)', 'picked up', 'rocket(?:ed|ing)', skyrocketed, 'ramp(?:ed|ing) up', 'mount(?:ed|ing)', '(?:edg|inch|trend|mov)(?:ed|ing) (?:higher|upwards?)', 폭증, 폭등, 도약, 우상향, '불었', '(?:증가|상승|성장)세[를로가] (?:보|이어|기록|전환|돌아|유지|지속|계속|뚜렷)', 증가, 상승, 성장, 늘, '올[랐라]', '오[르른름]', '급[증등]', 확대, 신장, 반등, 회복, '뛰[었어]', '높아[졌져진지]', '커[졌져진지]', '많아[졌져진]', '불어[났나난]', 치솟]
  move-: ['f(?:ell|alls?|allen|alling)', 'declin(?:e|es|ed|ing)', 'decreas(?:e|es|ed|ing)', 'drop(?:s|ped|ping)?', 'shr(?:ank|unk|inks?|inking)', 'slip(?:s|ped|ping)?', 'slid(?:e|es|ing)?',
      'dip(?:s|ped|ping)?', down, 'contract(?:ed|ing|ion)', 'eas(?:ed|ing)', 'plung(?:e|ed|ing)', 'slump(?:ed)?', 'tumbl(?:ed|ing)', 'plummet(?:ed|ing)', 'erod(?:ed|ing)', 'retreat(?:ed)?', 'trimm(?:ed|ing)', 'dwindl(?:ed|ing)', downturn, sank, shed, 'cut(?:s|ting)?', 'reduc(?:ed|ing|tions?)', 'narrow(?:s|ed|ing)',
      'soften(?:ed|ing)', 'collaps(?:ed|ing)', 'sagg(?:ed|ing)', 'fad(?:ed|ing)', 'wan(?:ed|ing)', 'cool(?:ed|ing)', 'taper(?:ed|ing)', slashed, lowered, '(?:edg|inch|trend|mov)(?:ed|ing) (?:lower|downwards?)', 폭락, 추락, 곤두박질, 주저앉, 쪼그라, 우하향, 감축, lost ground, went backwards, '(?:감소|하락)세[를로가] (?:보|이어|기록|전환|돌아|유지|지속|계속|뚜렷)', 감소, 하락, '줄(?=[었어고며면이인였여곧다]|[든었])', 떨어, '내[렸려린]', '급[감락]', 축소, 위축, 역성장, '낮아[졌져진지]', '작아[졌져진]', 뒷걸음, 후퇴, 꺾, '빠[졌져진]', 단축, 절감, '낮[췄춰춘]']
  move+.quality: ['improv(?:e|es|ed|ing|ements?)', 'strengthen(?:ed|ing)', 개선, 호전, '좋아[졌져진]', '나아[졌져진]']
  move-.quality: ['worsen(?:s|ed|ing)', 'deteriorat(?:ed|ing|ion)', 'weaken(?:ed|ing)', 악화, '나빠[졌져진]']
  pace+: ['accelerat(?:e|es|ed|ing|ion)', picked up pace, 가속, '빨라[졌져진]']
  pace-: ['slow(?:s|ed|ing|down)', 'decelerat(?:ed|ing|ion)', 'moderat(?:ed|ing)', 둔화]
  growth+: [growth, '(?:성장|증가|상승|신장)(?:률|율|폭|\s폭|세|분|액)']
  growth-: ['(?:감소|하락)(?:률|율|폭|\s폭|세|분|액)', 낙폭]
  growth: ['chang(?:e|es|ed)', swing, '증감(?:률|율|폭|액)?', '변[동화](?:률|율|폭)?']
  average.compound: [cagr, 'compound(?:ed)?(?: annual)?', annualised, annualized, 연 평균, 연 복리]
  sign+: [positive, in the black, profitable, 플러스, 흑자]
  sign-: [negative, 'loss(?:es)?', 'lost', 'los(?:es|ing)', in the red, unprofitable, deficit, 마이너스, 적자, 손실]
  always: ['stay(?:s|ed)?(?=\s(?:above|below|under|over|positive|negative))', 'remained(?=\s(?:above|below|under|over|positive|negative))', '(?:every|each)(?: single| successive)? (?:quarter|month|year|week|period)', 'in all (?:[a-z]+ )?(?:quarters|months|years|weeks)', 'steadily', consistently, continuously,
      '(?:quarter|month|year) after (?:quarter|month|year)', without interruption, throughout, 'all year', '매 (?:분기|월|달|년|주|해)', '(?:해|달|분기)마다', 꾸준히, 줄곧, 내내, 계속,
      '한 (?:분기|달|해|번)도 (?:빠짐\s?없이|거르지\s?않고|쉬지\s?않고)', '(?:모든|전) (?:분기|기간)에(?:서| 걸쳐)']
  streak: [consecutive, straight, in a row, successive, running, 연속]
  total: ['total(?:s|l?ed|l?ing)?', 'combined', together, 'between them', overall, altogether, 'in all(?=[.,;])', 'sum(?:s|med)?', 'add(?:s|ed)? up to', 'aggregate', 'collectively', jointly, 'cumulative(?:ly)?',
      '총(?:합|계|액)?', '합[계산치친쳐하한해]', '합(?=[은이보])', '더[하한해]', 누적, 통틀어]
  whole: ['(?:company|firm|group|network|chain|organi[sz]ation|portfolio|system) wide', '(?:the )?(?:whole|entire)', as a whole, 'across (?:all|the)', nationwide,
      'the (?:portfolio|network|chain|group|organi[sz]ation|business|total)', 전체, 전사, 전국, 포트폴리오]
  average: ['averag(?:e|es|ed|ing)', avg, 'mean(?!\sthat)', '(?:월|일|주|분기)?평균', 'typical(?:ly)?']
  average.weighted: ['weighted(?: average| avg| mean)?', blended, '가중(?: 평균)?']
  average.simple: ['(?:simple|unweighted|plain|arithmetic) (?:average|mean)', '(?:단순|산술) 평균']
  average.median: [median, 중앙값, 중간값, 중위]
  per: [per, 'for (?:every|each)', '당(?![가-힣])', '1?[인개건명]당']
  share: [responsible for, 소화, 'account(?:s|ed|ing)? for', 'ma(?:kes?|de|king) up', 'represent(?:s|ed|ing)?', 'contribut(?:e|es|ed|ing|ion)', 'shares?', 'compris(?:e|es|ed|ing)', proportion, 차지, 비중, 점유율, 구성비, 기여, 몫, 담당, 책임]
  ratio: ['rates?', 'ratios?', 비율, '[률율]']
  gap: ['gaps?', 'differences?', 'spreads?', apart, 'separat(?:es|ed|ing)', '(?:a|its|the) lead(?=\s(?:of|over))', 'lead(?<=''s\slead)(?=\s(?:of|over))', shortfall, surplus, 'differ(?:s|ed)?', 격차, 차이, 차액, 편차, 간격, 부족분, '차(?=[로는가를이]|\s)']
  range: ['rang(?:e|es|ed|ing)', 'var(?:y|ies|ied)', 'spans?', between, 범위, 사이, 분포]
  all: [all, 'every(?:one)?', each, 모든, 모두, 전부, 다같이, 일제히, '각(?![가-힣])', '전(?=\s(?:지역|부서|매장|지점|품목|제품|종목|채널|공장))']
  all.two: [both, 둘 다, 양쪽]
  none: ['no(?!\s(?:longer|doubt))', none, neither, not one, not a single, '없(?=[다었습으고는])', 하나도, '한 곳도']
  now: [now, currently, today, 'remains?', still, 현재, 여전히, 이제, 지금]
  only: ['only', 'sole(?:ly)?', lone, 유일, '뿐']
  rest: ['others?', 'the rest', rest of, remaining, remainder, 'any other', elsewhere, 나머지, 다른, '그 (?:외|밖)', 기타]
  it: [it, its, 'this', 'that(?=\s(?:figure|is|was|compares|makes|puts))', 'itself', 'the (?:company|firm)', 'he', 'she', his, her, '이(?=\s)', '이는', 해당, '동(?=\s)', 이곳, '그(?=\s)']
  they: [they, their, them, these, those, 'the (?:two|pair|three|trio)(?!\s(?:most|least|top|best|worst|[a-z]+est))', 이들, '둘(?=[은의을이\s])', 양사, 양측]
  mark: ['(?:that|this)(?=[.,;]|$)(?:(?<=than\sthat)|(?<=than\sthis)|(?<=above\sthat)|(?<=below\sthat)|(?<=above\sthis)|(?<=below\sthis))', '그(?=보다)', '(?:that|this) (?:mark|level|figure|threshold|line|bar)', '이(?=를\s[넘웃밑상하크]|보다|에\s[못미])']
  former: [the former, '전자(?=[는의가])']
  latter: [the latter, 후자]
  about: [about, around, 'approx(?:\.|imately)?', roughly, some, circa, 'close to', 'or so', '~', ≈, '약(?![가-힣])', 대략, 정도, 가량, 쯤, 내외, 안팎, '꼴(?!찌)']
  nearly: [nearly, almost, 'approach(?:es|ed|ing)', '(?:just|slightly|a (?:little|bit|shade|touch)) (?:under|below|short of|shy of|less than)', 거의, '가까[이운웠워]', 가깝, 육박, 근접,
      '(?:조금|약간|살짝|다소|소폭) (?:못 미[치친쳤쳐칩]|밑[도돌돈돕]|안 [되된됐])']
  barely: ['(?:just|slightly|barely|a (?:little|bit|shade|touch)) (?:over|above|more than)', 남짓, '(?:조금|약간|살짝|다소|소폭|갓) (?:넘|웃[도돌돈돕]|상회)']
  aside: [industry, national, 'benchmarks?', 'competitors?', 'peers?', market average, inflation, survey, 업계, 경쟁사, 벤치마크, 물가, 동종]
  plan: ['recommend(?:s|ed)?', 'suggest(?:s|ed)?', 'propos(?:e|es|ed|al)', 'plan(?:s|ned|ning)?', 'goals?', 'need(?:s|ed)? to', must, consider, '(?:likely|set|on track|poised) to', 권고, 권장, 제안, 계획, 예정, 방침,
      '것(?:이다|입니다|으로\s?보)', '[가-힣]*야 (?:한|합|할)', 검토]
  # Passed over whole, since a word in them would mislead.
  idiom: ['(?:mak(?:es?|ing)|made|set|sum(?:s|med)|end(?:s|ed)|show(?:s|ed)|take[sn]?|took|follow|back(?:ed)?|tied?|ties) up(?<!ake\sup)(?<!akes\sup)(?<!ade\sup)(?<!king\sup)', 'br(?:eaks?|oke|oken) down', 'comes? down to',
      '(?:for )?the first time', '(?:top|bottom|상위|하위) [0-9.]{1,4}%', '(?:over |in |during )?the same (?:period|time|stretch|span|quarter|month|year)', '같은 (?:기간|분기|달|해)', 'at the (?:same time|other (?:end|extreme))', 'on the other hand', more importantly, 'more or less', 'in (?:other words|contrast|comparison|addition)', 'by (?:far|contrast|comparison)',
      'no surprise', 'above all', 'after all', 'at all', 'high (?:end|level)', 'lower end', 'in turn', '(?:this|that) (?:report|table|data|note|analysis)', 'top up', 'as well as', 'most recent(?:ly)?',
      '(?:끌어|밀어)\s?[올내][가-힣]*', '올[렸린려리]', '처음으로', '한 번도', '[0-9]위(?: 자리)?를 (?:내[주줬준]|빼앗|놓[치친쳤])', 'props? it up', '이 (?:기간|자료|표|보고서)', '늘(?=\s)', '최대한', '최소한', '성장 (?:동력|여력|가능성|전략|잠재력)', '(?:개선|확대|축소|회복|절감)(?:이|가|을|를)? (?:필요|시급|과제|여지|노력)',
      '(?:best|top|highest|largest|biggest|strongest) and (?:the )?(?:worst|bottom|lowest|smallest|weakest)(?=[a-z\s]{0,30}\s(?:is|was|stands|comes)\s[^a-z]{0,2}[0-9])', '최[고대](?:치|값)?[와과] 최[저소](?:치|값)?(?=의?\s(?:차이|격차|간))',
      '(?:room|need) for [a-z]+']

# Periods that are told from another, or from the table's own.
times:
  prior: ['(?:previous|prior|preceding) (?:quarter|month|week|period|half)', '(?:a|one|the) (?:quarter|month|week) (?:earlier|before|ago)', '(?:직)?전 (?:분기|월|달|주|기|반기)(?!간)', '지난 (?:분기|달|주)', 'last (?:quarter|month|week)',
      '한 (?:달|분기) 전']
  prior.base: ['(?:quarter|month|week) (?:on|over) (?:quarter|month|week)', qoq, mom, 'sequential(?:ly)?', '한 (?:달|분기) (?:만에|새|사이)']
  year_ago: ['(?:previous|prior|preceding) year', '(?:a|one|the) year (?:earlier|before|ago)', 'year (?:earlier|ago)', '(?:the )?same (?:quarter|month|period) (?:of |in )?(?:last year|a year (?:earlier|ago)|the (?:previous|prior) year)',
      '전년(?:도)?(?: (?:동기|동월|같은\s기간|같은\s분기))?', 1년 전, '(?:지난해|작년) (?:동기|같은\s(?:기간|분기|달))', 직전 연도]
  year_ago.base: ['year (?:on|over) year', yoy, '1년 (?:새|만에|사이)']
  last_year: [last year, 지난해, 작년]
  this_year: [this year, 올해, 금년]
  latest: ['(?:latest|most recent|final|current|this) (?:quarter|month|week|period)', '(?:latest|most recent) year', 'year end', '(?:the )?end of the (?:year|period|half)', '(?:finish|end|clos)(?:ed|ing) (?:the )?(?:year|period|half)',
      연말, 기말, '(?:최근|이번|마지막) (?:분기|달)']
  opening: ['(?:the )?(?:start|beginning) of the (?:year|period)', '(?:start|open|beg[au]n)(?:ed|ing)? the (?:year|period)', '연초(?!\s?이후)', 기초]
  entire: ['full year', 'annual(?:ly)?', '(?:for|over|across|during|through|of|in) the (?:whole |full |entire )?(?:year|period|half)', 'the year''s', 'that year', '연간', '한 해', '전 기간', '기간 (?:중|동안|전체)', 연중]

# The English word before a phrase, and the Korean particle after it, by the role that they give it.
leads:
  than: [than, only to, versus, 'vs\.?', against, 'compared (?:with|to)', relative to, 'as (?:much|many|high|large|big|fast|low)(?: [a-z]+){0,3} as']
  from: [from, since]
  to: [to]
  by: [by]
  of: [of, out of]
  in: [in, for, during, 'on', as of, inside]
  at: [at, with]
  among: ['among(?:st)?']
  except: ['except(?: for)?', excluding, 'apart from', 'aside from', 'other than', 'but(?<=all\sbut)', 'outside(?: of)?', without, 'save for', 'with the exception of', besides]
  unlike: [unlike, like]
particles:
  than: [' ?보다', ' ?대비', '에 비[해하]', '[와과] 비교', '[와과]의']
  except: ['[을를]? (?:제외|빼|뺀)', ' (?:외|이외)(?:에|의| )']
  among: [' ?(?:중|가운데)(?![가-힣])', ' ?(?:중|가운데)(?:에|엔|서)', ' (?:내|안)에서']
  from: ['에서(?![는도])', 부터, ' 이[후래]']
  to: ['으?로', 까지]
  in: ['에(?:서)?']
  owner: [의, "'s", "'(?<=s')"]
  object: ['[을를]']
  only: ['만(?![가-힣])', 만이, '뿐']
  topic: ['[은는이가도](?![가-힣])']
  unlike: ['[와과] (?:달리|마찬가지)']

# What ends a clause, beyond that of any text.
breaks: [': ', ' (?:yet|before|after|then|despite|but|whereas|while|as(?= [a-z]+ (?:[a-z]+ed|fell|rose|grew) )) ', '(?<=[가-힣])(?:고|며|지만|으나|는데|면서|다가) ', '(?<![가-힣])이[고며] ', '(?<=[한된선난은]) 뒤 ']
# Between the members of a list.
joiners: [',', ',? and(?: then)?(?: the)?', ', the', ',? then', '[와과]', ',? 및', ',? 그리고', '[·/&]', ',? or', ',? nor', '이?나']
# Words that have no bearing on what a figure is.
glue: [posted, recorded, reported, reached, came, comes, stood, stands, runs, ran, saw, had, having, remained, stayed, amounted, amounts, showed, logged, then, also, just,
    already, alone, again, well, far, much, very, clearly, slightly, respectively, which, where, whose, who, what, our, 쪽, there, both, 기록, 달했, 달한다, 달해, 달하는, 이른다, 이르렀, 그쳤, 그쳐, 머물렀, 나타났, 집계, 각각,
    역시, 또한, 반면, 특히, 한편, 다만, 그러나, 하지만, 이었, 였, 것, 곳, 수준, 규모, 더, 훨씬, 크게, 소폭, 다소, 약간, 조금, 무려, 불과]
# Words in -est that rank no entries.
no_superlatives: [latest, earliest, nearest, closest, clearest, simplest, easiest, likeliest, modest, honest, interest, request, conquest, harvest, forest, contest, protest, digest,
    manifest, unrest, midwest, northwest, southwest]

numbers:
  ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
  multiples: {twice: 2, double: 2, doubled: 2, doubles: 2, doubling: 2, triple: 3, tripled: 3, tripling: 3, treble: 3, trebled: 3, quadruple: 4, quadrupled: 4, quadrupling: 4,
      twofold: 2, threefold: 3, fourfold: 4, fivefold: 5, sixfold: 6, tenfold: 10, halved: 0.5, halving: 0.5, 갑절: 2, 곱절: 2, 반토막: 0.5, 반 토막: 0.5}
  native: {한: 1, 두: 2, 세: 3, 네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10}
  parts: {half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
  counts: {a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12, twenty: 20, fifty: 50}

nouns:
  any: [entries, ones, 곳]
  time: ['quarters?', 'months?', 'years?', 'weeks?', 'periods?', 분기, '달(?=[은이의에도\s])', '해(?=[는가였다])', 연도, 시기, 시점, '때(?=[는가])']
