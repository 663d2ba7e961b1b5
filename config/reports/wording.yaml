# How reports say things, whatever their subject. Entries are regular expressions in lower case:
# a space is an optional gap, Latin words match whole, and groups are written (?:...).

# What a data file holds for a value that it lacks.
empty: ['#div/0!', '#value!', '#ref!', "", "-", "--", –, —, n/a, "#n/a", na, nan, "null", none, unknown, 없음, 미확인,
    해당없음, 해당 없음, 데이터 없음]

periods:
  years: [년, 개년, y, yr, yrs, year, years]
  months: [개월, m, mo, mos, mth, mths, month, months]
  counts: {one: 1, two: 2, three: 3, five: 5, six: 6, seven: 7, ten: 10, twelve: 12}
  not_before: [' ?(?:후|뒤|전(?!체)|차|째|마다|물|만기|내|이내|남)', ' (?:ago|later|old|from now)', ' ?[0-9]{1,2}월']
  named:
    1m: [한 달, '(?:past|last) month']
    3m: [석 달, 세 달, '(?:past|last) quarter']
    6m: [여섯 달, '반 년', '반기(?<![상하]반기)', 'half (?:a )?year']
    1y: ['한 해', '일 년(?<![가-힣]일년)', '(?:the past|the last|past|trailing) year', '(?:over|in) (?:the|a) year',
        for the year]
    10y: ['(?:past|last|a) decade']
    ytd: [ytd, year to date, so far this year, '연초 (?:이후|대비|부터)', 올해 들어, 올 들어]
    inception: ['since (?:its )?(?:inception|launch)', '설정(?:일)? (?:이후|이래|후)', '출시 (?:이후|이래|후)']
    # That of the figure before.
    same: ['같은 기간', '동 기간', '(?:the )?same (?:period|span|stretch)']
    # A stretch that the data's trailing periods may or may not match.
    dated: ['20[0-9]{2}년?(?!\s?[0-9.-])(?=\s?(?:한\s?해|에는|연간|수익|성과|return|$))', 지난해, 작년, 올해, 상반기,
        하반기, '[1-4]분기', 'in 20[0-9]{2}', last year, this year, 'q[1-4]', 지난주, 이번 달, this month, last week,
        '[0-9][0-9]?월(?=에|\s?한\s?달|\s?수익)',
        'in (?:january|february|march|april|may|june|july|august|september|october|november|december)',
        'a (?:single )?day', 하루]

# Words that say what a figure is, or is not.
cues:
  weight: ['makes? up', 'accounts? for', '차지(?=[하한합해했])', 비중, '배분(?:율|안|비율)?', '편입(?!니)(?:비|\s?비율)?', '구성 비(?:율)?', 비율,
      '노출(?<!환노출)', 할당, 가중치, '담(?:[고는습아았을]|기)', '투자(?:합니다|한다|하고|하며|해)',
      'weight(?:s|ing)?', 'allocat(?:ion|ions|ed?)', exposure, 'share(?!\sclass)', mix, split, 'of (?:the )?portfolio']
  weighted: ['비중\s?[×x*]', '비중(?<=[×x*]비중)', '비중(?<=[×x*]\s비중)', 'weight\s?[×x*](?![a-z])',
      'weight(?<=[×x*]\sweight)', '가중(?:\s?평균)?', '기여(?:도|분)?', 'weighted(?:\s(?:average|avg))?', blended,
      contribution]
  portfolio: [포트폴리오, 계좌, 조합, '(?:구성|부문)(?=[의은]\s)', '(?:현재|제안|추천|기존|변경|개선)안(?=[의은]\s)',
      '(?:공격|중립|안정|적극|균형)(?:투자|추구)?형(?=[의은]\s)', '담으면(?<=%\s담으면)', 섞으면, portfolio, overall, blend,
      combination, '(?:mix|split|allocation)(?=\s(?:has|costs|charges|carries|returned|earned))']
  average: ['평균(?<!연평균)(?<!연\s평균)(?<![3570]년\s평균)', 중앙값, 'average(?!\sannual)(?<!-year\saverage)', avg, mean, median,
      '(?:두|세|네|다섯|개) (?:펀드|상품|종)들?의?(?=\s[0-9]{1,2}년\s평균)']
  total: [합계, 총계, 총합, 합산, 전체, '계(?<![가-힣]계)(?![가-힣])', '합(?<![가-힣]합)(?![가-힣])', total, sum,
      combined]
  subtotal: [소계, 부분 합, sub total]
  difference: ['saves?', 'adds?', '아[낄끼낍]', '차이(?!나(?![는며고지요다]))', 격차, 편차, 차액, 증감, '변동(?!성)(?:폭)?', 변화, 절감, 절약,
      개선, '차(?<![가-힣0-9]차)(?![가-힣])', Δ, δ, 'diff(?:erence)?', gap, spread, change, delta, saving, excess,
      'outperform(?:ed|ance)', 'underperform(?:ed|ance)', beat, lagged, trailed, ahead of, 'behind(?!\sat\s)']
  cumulative: [누적, 'cumulative(?:ly)?', in total]
  # Make a figure something else than the data's.
  adjusted: [세후, 달러 기준, '물가 (?:반영|차감|조정)', 'after (?:tax|inflation)',
      'real(?=\s[a-z0-9\s-]{0,12}returns?)', in dollars]
  annual: ['평균(?<=[3570]년\s평균)', 'average(?<=-year\saverage)',
      '(?:해마다|매년) 평균', 연 환산, 연 평균, '연율(?:화)?', '연(?<![가-힣]연)(?![가-힣])', 연간, 해마다, 매년,
      'annuali[sz]ed', 'annual(?:ly)?', average annual, 'p\.a\.?', '(?:a|per) (?:year|annum)']
  supposed: [가정, 예상, 기대, 목표, 전망, 추정, 예측, 예시, 예컨대, '예를 들[어면]', 시나리오, 시뮬레이션, 향후, 내년, 앞으로, 낙관, 비관, 최악,
      '(?:상승|하락|손실|급락|급등)(?:할|하면|한다면|\s?시(?!장))', 되면, 라면, 이라면, 넘으면, 떨어지면, 오르면, 내리면, '[일할될] (?:경우|때)', 필요,
      'assum(?:e|es|ed|ing|ptions?)', 'aim(?:s|ing)?', 'expect(?:s|ed)?', 'target(?:s|ed)?(?!\s?-?date)',
      'project(?:s|ed|ions?)', 'forecasts?', 'estimate[sd]?', 'scenarios?', '(?:bull|bear|base|best|worst) case',
      hypothetical, illustrative, example, suppose, if, could, would, might, 'may(?!\s[0-9])', will, should, next year,
      required, 'a(?<![\w,:]\sa)(?=\s[0-9]+(?:\.[05]0?)?%\s(?:annual\s)?(?:fee|charge|cost|return))']
  limit: [한도, 상한, 하한, 기준치, 기준값, 요건, 조건, 허용, 임계, 제한, 트리거, 'limits?', 'cap(?:ped)?(?<!-cap)',
      ceiling, floor, 'thresholds?', 'criteri(?:a|on)', requirement, tolerance, 'triggers?']
  former: [한때, '(?:전월|지난달|전분기)(?!\s?(?:대비|보다|기준|말\s?기준))', once, 기존, 이전, 종전,
      '과거(?:에는|엔)', 당초, 원래, 당시, 초안, '구(?<![가-힣]구)(?![가-힣])',
      '(?:변경|수정|정정|조정|개정|인하|인상|교체) 전(?!체)', 오기, 잘못,
      '(?:기재|표기|기록|입력|안내|보고)(?:했던|됐던|되었던|되어\s있던)', '(?:기재|표기)(?:된|돼|되었|됐|했)',
      '적(?:었|혔|힌)', '(?:이었|었)(?:던|으나|지만|는데)', '였(?:던|으나|지만|는데)', 아니라, 아닌, 'previous(?:ly)?',
      'former(?:ly)?', 'original(?:ly)?', earlier, old, prior, 'before(?!\s(?:fee|cost|tax))', used to, draft, 'not',
      instead of, 'wrong(?:ly)?', 'incorrect(?:ly)?', 'mistaken(?:ly)?', 'erroneous(?:ly)?', misstated,
      'was(?<=\(was)', 'from(?=\s[0-9])']
  fall: [낙폭, 하락, 손실, 급락, 마이너스, '떨어(?:졌|져|진)', '내(?:렸|려|린)', '빠(?:졌|져|진)', 잃, '밀(?:렸|려)', 손해,
      까먹, 뒷걸음, lost, 'loss(?:es)?', losing, fell, fallen, 'drop(?:ped)?', 'decline[sd]?', down, slipped, slid,
      shed, sank, minus, negative]
  rise: [rising, 상승, 급등, '올(?:랐|라|렸|린)', 오른, '뛰(?:었|어)', 벌었, '벌어(?![지진졌져])', 'gain(?:s|ed|ing)?', rose, risen,
      climbed, jumped, surged, soared, advanced, rallied, 'up(?!\s(?:to|of))']
  than: ['[을를] (?:뺀|빼면|빼고|제외)(?<!%[을를]\s빼면)', excluding, 보다, 에 비해, 에 비하면, 대비,
      '[와과] (?:달리|비교|같은|비슷|마찬가지)', '에 (?:못 미|미치지|뒤[지졌집진처])', '[을를] (?:웃돌|웃돈|웃돕|밑돌|밑돈|밑돕|앞[서섰선섭])',
      '대신(?<=\s대신)', than, versus, vs, against, unlike, like,
      'compared (?:to|with)', relative to]
  both: [모두, 둘 다, 나란히, 똑같이, 공히, both, alike, each]
  anaphor: ['(?:이|본|해당|동|그)\s(?:펀드|상품|etf)', '(?:this|the) (?:fund|product|etf)', it, its]
  # Phrases that are passed over whole, since a word or a number in them would mislead.
  ignored: ['(?:상위|하위|top|bottom) [0-9.]{1,4}%', '수익률\s?-\s?(?:총\s?)?보수(?=\))',
      'return\s(?:-|minus|less)\s(?:total\s)?fees?(?=\))', '(?:총\s?)?보수 (?:차감|공제) 전',
      '(?:before|gross of) (?:fees?|costs?)', '[0-9] (?:등급|단계) (?:중|가운데|체계)',
      'out of [67](?![0-9%]|\.[0-9])', 'of(?<=[0-9]\sof) [67](?![0-9%]|\.[0-9])', '/ 6(?![0-9.%a-z개년])(?:등급)?',
      '(?:on )?a (?:scale of )?1(?:\sto\s|[-–])[67](?![0-9.])(?:\sscale)?', '비중 (?:확대|축소)', 장기 성과,
      'v[0-9][0-9.]*']

# Words that may stand between a figure and the words that say what it is.
glue: [달하는, 이르는, 불과한, 씩, 약, 대략, 무려, 불과, 겨우, 단, 단지, 현재, 최근, 지난, 과거, 직전, 기준, 기준일, 간, 동안, 새, 사이, 만, 기간, 각각, 수준, 정도, 역시, 또한,
    다만, 이제, 여전히, 실제, 실제값, 총, 합성, 세전, 값, 내용, 수치, 데이터, 정보, 상세, 항목, 구분, 지표, 결과, 후, 변경, 수정, 정정, 신규, 률, 율, 낮은, 높은, 저, 초저, 고,
    펀드, 상품, 자체, 가장, 매우, 다소, 보통, 인, 임, 입니다, 이다, 이며, 이고, 한, 할, 된, 난, 낸, 기록, 이상, 이하, 미만, 초과, 단위, 원, 억, 조, 백만, 년, 월, 일, a,
    an, the, s, is, are, was, were, be, been, has, have, had, of, at, to, by, in, "on", for, over, with, as, and, or,
    about, around, approximately, roughly, nearly, just, only, now, currently, current, still, also, stand, classed,
    classified, members, holders, stands, stood, comes, came, sits, remains, past, last, trailing, latest, recent, fund,
    funds, value, values, figure, detail, details, actual, new, after, corrected, revised, updated, rate, low, high,
    under, below, above, more, less, some, which, whose, that, rated, carries, holds, shows, reached, totals, krw, won,
    bn, m]

links:
  # Between two figures: the first is what the second used to be.
  change: [' ?(?:→|->|=>|⇒|➔|➡️?|⟶) ?', '(?:에서|을|를|이었다가|였다가) (?:연 |약 )?']
  # Between figures of one list.
  series: ['\)? ?[,/·|] ?(?:and )?', '(?:와|과|,? 및|,? 그리고|,? and|,? vs\.?|,? versus| 대) (?:연 |약 )?']
  # Between a figure and the name after it that it belongs to.
  owner: [' ?(?:a year |per year |p\.a\. )?(?:for|at|on|from) (?:the )?', ' ?\(', '\)?(?:인|의|짜리|였던|이던) ',
      '\)?[을를로에으의]{1,2} (?:[가-힣]+ ){0,2}[가-힣]*(?:한|낸|둔|린|하는|되는|는|은) ',
      ' (?:[가-힣]+ )?[가-힣]*(?:한|른|진|낸|린|인) ']
  # After the first number of a fraction.
  fraction: [' ?분의', '/[0-9]']
  # After a figure that stands for its whole band, as 15%대 does.
  band: ['대(?![비략체])']
  # After a benchmark or a portfolio that the figure is not of.
  aside: ['(?:에서|에|로|으로)(?:는|도|의)? ', ' 내 ', ' (?:with|for|at) an? ']
  # A move that explains what follows.
  cause: [올라, 내려, 떨어져, 빠져]
  # After a rate or an index that is only the backdrop, as in "금리 상승으로".
  backdrop: [' ?(?:상승|하락|급등|급락|인상|인하|변동|강세|약세|반등|조정|안정)(?:기|세)?(?:으로|로|에도?|에 [가-힣]+| (?:덕|탓|여파|속|영향)[가-힣]*) ']
  # After a name, the short one that the report will use.
  nickname: [' ?\((?:이하|hereafter|hereinafter),? ["''“‘]?(?P<nickname>\w{2,20})["''”’]?\)']
  # A word that is the subject or the owner of what follows.
  subject: ['[\w&]{2,40}(?:의|(?<![하되있없않높낮같좋많적담])[은는]|[이가]|''s) ',
      '[\w&]{2,40} (?=(?:returned|rose|fell|gained|lost|costs|charges|has|had|delivered|posted|earned|yielded) )']
  # Such a word, if it may stand for an entry: by its meaning, or by being as long as a name.
  entry: [펀드, 상품, etf, 후보, '(?<![가-힣])[전후]자', 쪽, 빈티지, fund, product, tracker, rival, latter, former, '[가-힣]{7}']
  # Opens a sentence about an entry that need not be the last one named.
  described: ['(?:the|its) (?:[a-z]+ )?(?:tracker|rival|latter|former|other|alternative) ']
  # Between a name and a sum that is put into it.
  into: ['에 ']
  # After a figure that is a line to cross.
  threshold: [' ?(?:밑|아래|위)으?로', '[을를]? ?기준[을에]? (?:넘|초과|미달|밑)', '[을를] (?:넘으면|밑돌면|초과하면)']
  # Opens a line of such figures.
  criteria: ['(?:선정 |선별 |필터 |검색 )?(?:기준|조건|요건|가정) ?:', '(?:screening )?(?:criteria|assumptions?):']
  # Figures in a row are of the entries in turn.
  in_turn: [각각, 순서대로, 차례로, respectively]
  # After a figure that was reached, and is no upper bound.
  reached: ['까지 (?:늘|줄|오르|올[랐라]|내[려렸]|떨어|벌어|커|불어|치솟|상승|하락|증가|감소|낮아|높아)']
  # After a figure that is a gap between two others.
  gap: [' ?(?:가량 |정도 |이나 |나 |만큼 |만 )?(?:더 )?(?:높|낮|비[싸쌉싼]|[싸쌉싼]|저렴|많|적[습다은]|늘[었어]|줄[었어]|증가|감소|앞[서섭선섰]|뒤[지집처졌])',
      ' (?:a year |points )?(?:higher|lower|more|less|above|below|cheaper|better|worse)(?![a-z])']
  # Parts a period from a figure that it is not of.
  contrast: [' but ', '(?:지만|으나)']
  # Between phrases of one clause that each have a figure of their own.
  coordinate: ['\|', ' [/·] ', ' (?:and|so) ', ' (?:반면|만큼) ', '이(?<![가-힣]이)[고며] ']

# What a cell says beneath a header such as "Hedged".
marks:
  affirm: [o, y, "yes", ○, ✅, ✓, 예, 있음, 적용]
  deny: [x, n, "no", ×, ❌, ✗, 아니오, 없음, 미적용]

headings:
  # Beneath these, a figure that differs from the data is an old one.
  history: ['변경 (?:이력|기록)', '(?:수정|개정|정정) (?:이력|내역|사항|기록)', '버전 (?:이력|기록|관리)', change log,
      '(?:revision|version) history', 'revisions?', 'corrections?', 'errat(?:a|um)']

headers:
  names: [명, 명칭, 이름, 코드, 약칭, name, names, code, codes, isin, ticker, sku, id]
  formulas: [계산식, 산식, 수식, 계산 과정, formula, calculation, 'workings?']

# A heading or caption that says whether a table holds a whole portfolio.
allocation:
  whole: [포트폴리오, 자산 배분, 배분안, 배분, 구성, '편입 (?:현황|내역)', '보유 (?:현황|내역)', portfolio, allocation,
      holdings, line up, mix]
  part: [노출, 'exposures?', 핵심, 위성, 코어, 일부, 부분, 부문, '중(?<=\s중)(?![가-힣])', '내(?<=\s내)(?![가-힣])',
      상위, 주요, 후보, 대안, 대체, 추가, 신규, 변경, 교체, 매도, 매수, 발췌, '만(?=\s)', 제외, 안전 자산, 위험 자산,
      '주식형?', '채권형?', 해외, 국내, 테마, 섹터, 지역, 환헤지, 환노출, 중복, 비교, 한도, core, satellite, sleeve,
      part, partial, portion, top, largest, main, selected, 'candidates?', 'alternatives?', 'changes?', 'additions?',
      excerpt, only, excluding, equity, 'bonds?', safe, risky, sector, 'region(?:al)?', 'overlap(?:s|ping)?',
      comparison, 'limits?', 'checks?', compliance]
  # In a sentence that lists the holdings.
  listing: ['로 (?:구성|배분|나[누눕눠])', 'consists? of', made up of, 'is (?:split|allocated|divided)',
      '(?:split|allocate|divide) the portfolio']
  rest: [나머지, 잔여, 중복, '겹[치칩쳐]', remaining, remainder, the rest, the balance, 'overlap(?:s|ping)?']

sources:
  words: [출처, 자료, 자료원, 근거자료, source, sources]
  qualifiers: [데이터, data]
  # Name the author's own work or another agent's, which has no URL to give.
  own: [자체, 계산, 산출, 추산, 내부, 사용자, 고객, 입력, 프롬프트, 본문, 상동, 위 표, 에이전트, 시행령, 감독 규정,
      보장법, 세법, 투자 설명서, 상품 제안서, 'calculat(?:ed|ions?)', computed, own, internal, author, user, client,
      prompt, agent, above, ibid, prospectus,
      '[a-z]+-(?:outlook|analyst|analysis|fetcher|checker|critic|portfolio|synthesizer|agent)']
  # What is measured out in the world.
  indicators: [central bank, investors, savers, households, retirees, workers, employees, adults, companies,
      직장인, 근로자, 국민, 가입자, 가계, '(?:retirement|pension) (?:assets|savings|money)',
      '[0-9]년물',
      'bank of [a-z]+', the yen, the euro, 관세, gold, 금리, 환율, 물가, 성장률, 실업, 고용, 수출, 수입, 무역, 경상, 유가, 금값, 금 가격, 가격, 주가, 지수,
      코스피, 코스닥, 나스닥, 다우, 증시, '시장(?!\s?중립)', 매출, 이익, 실적, 점유율, 시가 총액, '순매[수도]', 외국인,
      거래 대금, 국채, 국고채, 생산, 소비, 판매, 출하, 수요, 인구, 부채, 적자, 흑자, 종가, 등락, 전년, 전월, 전분기,
      원/달러, 달러, 업계, 유입, 유출, 설비 투자, 연준, 한국은행, 통계청, 배당 수익률, 변동성, 역사적, kospi, kosdaq,
      nasdaq, 's&p', dow, msci, nikkei, vix, dxy, wti, brent, cpi, pce, pmi, gdp, 'per(?=\s?[0-9은는이가:(|]|$)', p/e,
      pbr, eps, roe, yoy, usd/krw, fed, inflation, unemployment, 'exports?', 'imports?',
      '(?:interest|policy|base|exchange|funds) rates?', 'yields?', 'prices?', index, 'markets?(?!\s?-?neutral)',
      revenue, sales, earnings, 'profits?', oil, crude, economy, treasury, 'inflows?', 'outflows?', volatility,
      'historical(?:ly)?', the won, the dollar]
  # Before a figure of entries in general.
  generic: [비슷한, 유사한, 타사, 일반, 통상, '보통(?!\s?위험)', 대개, 대체로, 대부분의, similar, comparable, 'typical(?:ly)?',
      'usual(?:ly)?']
  # Before a figure of several entries, or of whichever comes first or last.
  groups: ['[0-9](?:개|종)의', 최고, 최저, 최대, 최소, 범위, 분포, 제외한, '합[쳐치친하]',
      highest, lowest, maximum, minimum, 'rang(?:e|es|ing)', excluding, together]
  # Verbs that report what has happened.
  reported: [기록, 마감, 집계, 발표, 돌파했, 달했, 달합, 달한다, 이르렀, 차지, 그쳤, 나타났, 넘어섰, 넘었, 동결, '(?:폭락|급락|폭등|급등|상승|하락)했',
      '(?:증가|감소|성장|인상|인하|급증|둔화|반등|전망|예상)(?:했|하였|됐|되었|$|[.,)])', '늘(?:었|어난)', '줄(?:었|어든)', 커졌, 높아졌, 낮아졌, 올랐, 내렸, 였습니다,
      이었습니다, 였다, 이었다, grew, grown, shrank, 확정, '전 세계의', earned, 'makes? up', 'accounts? for', 'trade[sd] at', left,
      held, lagged, increased, decreased, closed, ended, reached, hit, stood, averaged, reported, raised, 'totall?ed',
      was, were]
  # The author's own plan, a rule, or the reader's own circumstances.
  plans: [제안, 권고, 권장, 권합, 추천, 계획, 전략, 리밸런싱, 재조정, 손절, 이탈, 유지합, 유지하, 둡니다, 두고, 둘 것, '(?:배분|편입|배정|할당)(?:합|한다|하[고며])', 늘립,
      줄입, 확대, 축소, '매수(?<!순매수)', '매도(?<!순매도)', 납입, 적립식, 불입, 원금, 투자금, 투자 금액, 잔고, 잔액, 평가액, 연봉, 급여, 생활비, 예산, 세액 공제,
      '세율(?<!관세율)', 소득세, 규정, 규제, 법정, 의무, 준수, 위반, 충족, 점검, 검증, 커버리지, 신뢰도, 일치, 오차, 계산, 환산, 복리, 투자 시, 투자하면, 위험 자산, 안전 자산,
      환헤지, 환노출, '[할될일을] 수', '야 (?:합|한|함|할)', 세요, 십시오, 'propos(?:e|es|ed|al)', 'recommend(?:s|ed|ation)?',
      'suggest(?:s|ed)?', plan, 'rebalanc(?:e|es|ing)', 'drifts?', 'contribut(?:e|es|ing|ions)', 'invest(?:s|ing)?',
      balance, salary, budget, 'rules?', 'regulat(?:ion|ions|ory)', 'complian(?:t|ce)', must, keep, hold, put, allocate,
      trim, 허용, 감내, 감수, 'we', our, your]
  # Above a list or a table whose figures are the author's to choose.
  premises: ['가정(?!용)', 전제, 스트레스, 시뮬레이션, 'assum(?:e|ed|ptions?)', stress, hypothetical, 'simulations?', what if]
  conditions: [would, could, might,
      '면(?<=[가-힣]면)(?<![반측국전화표]면)(?<!따르면)(?<!의하면)(?<!보면)(?<!년이면)(?<!고려하면)(?<!감안하면)(?![가-힣])', '경우(?<!의\s경우)',
      '시(?<=\s시)(?:에는)?(?![가-힣])', '때(?<=[할될일을를]\s때)', 가정, 전제, if, when, unless, provided, as long as, scenario, 시나리오에서,
      '(?:bull|bear|base|best|worst) case', 'assum(?:e|es|ing|ption)', suppose, 'should(?<![a-z]\sshould)']
