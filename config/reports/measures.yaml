# What tables measure, in English and Korean. A header that has one of a meaning's `words` may be
# called by any of them. Entries are regular expressions, as in wording.yaml.
#
#   kind      flow (adds up over entries and periods), level (over entries only), rate (over neither),
#             change (a rate that is itself a rise or a fall) or share (a rate that adds up)
#   hints     verbs and loose words that point to it
#   counters  Korean counters that its figures take
#   up, down  adjectives for much and little of it
#   better    `low`, if less is better
#   near      what its words mean in a table that lacks it
#   from      ways to work it out, in a table that lacks it: [operation, meaning, meaning]
#   plain     what a header means instead, if its column holds no percentages
meanings:
  revenue:
    kind: flow
    words: ['revenues?', sales, top line, takings, billings, gmv, '매출(?:액|고)?', '판매 (?:금)?액', 수입, 거래액]
    hints: [sold, 'sell(?:s|ing|ers?)', 'earn(?:s|ed|ers?)', 'generat(?:ed|es|ing)', booked, 'br(?:ought|ings) in', 'outs(?:old|ells)',
        took in, 실적, 벌어, 벌었, 외형, 판매, 수익]
    near: [recurring, units, actual, value]
  recurring: {kind: level, words: [mrr, arr, '(?:monthly |annual )?recurring revenue', '(?:월간? )?(?:반복|구독) 매출']}
  profit:
    kind: flow
    words: ['profits?', income, earnings, 'ebit(?:da)?', '이익(?:금)?', 손익, '영업익', '순익']
    hints: ['loss(?:es)?', profitable, earned, 흑자, 적자, 손실]
    from: [[gap, revenue, cost]]
  margin:
    kind: rate
    words: ['(?:profit )?margins?', profitability, 이익률, '마진(?:율|률)?', 수익성]
    up: [profitable]
    from: [[share, profit, revenue]]
  cost:
    kind: flow
    better: low
    words: ['costs?', 'expenses?', 'spend(?:ing|s)?', spent, 'expenditures?', 'outlays?', opex, cogs, 비용, '지출(?:액)?', 원가, 경비,
        '집행(?:액|\s?금액)?', '(?:광고|운영|마케팅|사업)비', 사용액]
    hints: [used, invested, 썼, 쓴, 사용, 투입, 소진]
    up: [expensive, 'costl(?:y|ier|iest)', 비싸, 비싼, 비쌌, 비쌉]
    down: ['cheap(?:er|est)?', 저렴]
    near: [fee, price, actual, salary]
  budget: {kind: flow, words: ['budget(?:s|ed)?', 'allocations?', '예산(?:액)?', '배정(?:액)?'], hints: [allocated, 배정], near: [target]}
  target:
    kind: flow
    words: ['targets?', 'goals?', 'quotas?', 'plan(?:ned)?', '목표(?:치|액|량|값)?', '계획(?:치|량)?', 할당량]
    near: [budget]
  actual: {kind: flow, words: ['actuals?', 'results?', '실적(?:치)?', 실제]}
  attainment:
    kind: rate
    words: ['(?:quota |target )?attainment(?: rates?)?', 'achievement(?: rates?)?', '(?:목표 )?달성(?:률|율|도)']
    from: [[share, actual, target], [share, revenue, target], [share, units, target], [share, output, target]]
  execution:
    kind: rate
    words: ['(?:execution|burn|spend|spending) rates?', 'budget (?:utili[sz]ation|use|execution)', '(?:예산 )?(?:집행|소진)(?:률|율)']
    from: [[share, cost, budget], [share, actual, budget]]
  unspent:
    kind: flow
    words: [unspent, unused, underspend, remaining budget, '(?:집행 )?잔액', 불용액, '미집행(?:액)?', 남은 예산]
    hints: [left, remaining, '남[았은겼아]']
    from: [[gap, budget, cost], [gap, budget, actual]]
  overrun:
    kind: flow
    better: low
    words: ['overspend(?:ing)?', 'overruns?', variance, 초과액, 초과분]
    from: [[gap, cost, budget], [gap, actual, budget], [gap, actual, target]]
  price:
    kind: rate
    words: ['(?:unit |list |selling )?price[sd]?', 'unit costs?', cost per unit, asp, 단가, 가격, 판매가, 정가, 요금]
    hints: ['costs?', sells for, apiece, '(?:per|a) unit', 개당]
    up: [expensive, 'pric(?:ey|ier|iest)', 'dear(?:er|est)', 'costl(?:y|ier|iest)', 비싸, 비싼, 비쌌, 비쌉, 고가]
    down: ['cheap(?:er|est)?', affordable, inexpensive, 저렴, '싸(?=[고다며지])', '싼(?![가-힣])', 쌉니, 저가]
    near: [room_rate, rent]
    from: [[multiple, revenue, units]]
  fee:
    kind: rate
    better: low
    words: ['fees?', 'expense ratios?', ter, 'commissions?', '(?:총 )?보수(?!적)(?:율)?', '수수료(?:율)?', 비용 비율]
    hints: ['charg(?:e|es|ed|ing)']
    up: [expensive, 'pric(?:ey|ier|iest)', 'dear(?:er|est)', 'costl(?:y|ier|iest)', 비싸, 비싼, 비쌌, 비쌉]
    down: ['cheap(?:er|est)?', inexpensive, 저렴, '싸(?=[고다며지])', '싼(?![가-힣])', 쌉니]
  return:
    kind: change
    plain: refunds
    words: ['returns?', 수익률, 수익율]
    hints: [returned, returning, 'perform(?:s|ed|ers?|ing|ance)', 'outperform(?:s|ed)?', delivered, 수익, 성과, 손실]
  growth: {kind: change, words: [growth, change, yoy, '(?:성장|증가|증감|상승|변동|신장)(?:률|율)']}
  weight:
    kind: share
    plain: mass
    words: ['weight(?:s|ings?)?', '(?:market )?shares?', 비중, '(?:시장 )?점유율', 구성비]
  mass: {kind: level, words: [mass, 무게, 중량], hints: ['weigh(?:s|ing)'], up: ['heav(?:y|ier|iest)', 무거, 무겁], down: ['light(?:er|est)', 가벼, 가볍]}
  value:
    kind: level
    words: ['(?:market |total )?values?', valuation, market cap, '평가(?:\s?금)?액', 시가 총액, 가치, 금액]
    hints: [worth, valued, 'positions?']
    near: [stock_value, assets, revenue]
  assets:
    kind: level
    words: ['(?:net )?assets', aum, '(?:순)?자산(?:\s?총액)?(?!\s?[군배])']
    hints: [holds, manages, 규모]
  stock:
    kind: level
    words: ['stock(?: levels?| on hand)?', 'inventor(?:y|ies)', '(?:units |quantity |qty )?(?:on hand|in stock)', '(?:현)?재고(?:\s?수량|량)?', 보유 수량]
    hints: ['hold(?:s|ing)?', units, stocked, 보유, 남아, 수량]
    counters: [개, 대, 권, 장, 병]
    near: [units]
  stock_value:
    kind: level
    words: ['(?:stock|inventory) value', 'value of (?:the )?(?:stock|inventory)', '재고 (?:금액|가치|자산|평가액|가액)']
    hints: [worth, valued]
    from: [[product, stock, price], [product, stock, cost], [product, units, price]]
  reorder:
    kind: level
    words: ['re order (?:points?|levels?|thresholds?)', safety stock, 'minimum (?:stock|levels?)', '(?:안전|적정|최소|기준) 재고(?:량)?',
        '(?:재주문|재발주|발주) (?:점|기준|수준|시점)(?:량|점)?']
    counters: [개]
  units:
    kind: flow
    words: [units, 'unit(?<=per\sunit)', 'units (?:sold|shipped)', unit sales, '(?:sales )?volumes?', 'quantit(?:y|ies)', qty, 'shipments?', '판매 (?:수량|량|대수|부수)', 수량,
        '출[고하](?:\s?수량|량)?', 물량, 물동량]
    hints: [sold, 'sell(?:s|ing|ers?)', 'ship(?:s|ped)', 'outs(?:old|ells)', moved, '팔[렸리린았]', 판매]
    counters: [개, 대, 권, 장, 병, 잔]
    near: [output, stock, orders]
  inbound: {kind: flow, words: [inbound, received, receipts, '입고(?:\s?수량|량)?'], counters: [개]}
  output:
    kind: flow
    words: [output, production, 'produced', throughput, generation, '생산(?:량|\s?실적)?(?!성)', 발전량, 처리량]
    hints: ['produc(?:es|ing|ers?)', made, built]
    counters: [개, 대]
  capacity: {kind: level, words: [capacity, '생산 능력', 용량, 정원, 수용 인원]}
  utilisation:
    kind: rate
    words: ['utili[sz]ation(?: rates?)?', 'occupancy(?: rates?)?', load factor, '(?:가동|이용|사용|활용|점유|탑승)(?:률|율)', '(?:객실|병상|좌석) (?:점유|가동|이용)(?:률|율)']
    hints: [full, occupied, 'fill(?:s|ed)']
    up: ['full(?:er|est)']
    from: [[share, output, capacity], [share, stock, capacity]]
  defects: {kind: flow, better: low, words: ['defects?', 'defective', 'reject(?:s|ed)', 'scrap(?:ped)?', 불량, 결함, 폐기], counters: [개, 건]}
  defect_rate:
    kind: rate
    better: low
    words: ['(?:defect|scrap|error|failure|reject) rates?', '(?:불량|결함|오류|고장)(?:률|율)']
    hints: [quality, 품질]
    from: [[share, defects, output], [share, defects, units]]
  refunds: {kind: flow, better: low, words: ['refunds?', returned, 반품, 환불], counters: [건, 개]}
  refund_rate:
    kind: rate
    better: low
    words: ['(?:returns?|refund) rates?', '(?:반품|환불)(?:률|율)']
    from: [[share, refunds, units], [share, refunds, orders]]
  downtime: {kind: flow, better: low, words: [downtime, 'outages?', '(?:가동 중단|비가동|정지|중단|장애)(?: 시간)?', 다운타임]}
  uptime: {kind: rate, words: [uptime, availability, 가용률, 가용성], up: [reliable]}
  on_time: {kind: rate, words: ['on time(?: delivery)?(?: rates?)?', punctuality, '정시(?: 배송| 도착| 납품| 출고)?(?:률|율)?', '납기 준수(?:율)?'], up: [punctual, reliable]}
  duration:
    kind: rate
    better: low
    words: ['(?:lead|delivery|response|resolution|handling|handle|wait|waiting|processing|cycle) times?', 'wait(?:s|ed|ing)?', latency, duration, length of stay,
        리드 타임, '(?:배송|응답|처리|해결|대기|소요|조달|응대|재원) (?:시간|기간|일수|소요일)', 납기]
    hints: ['takes?', took, '걸[리린렸립]']
    up: ['slow(?:er|est)?', 느리, 느린, 느렸, 오래]
    down: ['fast(?:er|est)?', 'quick(?:er|est|ly)?', 빠르, 빠른, 빨랐, 빨리]
  headcount:
    kind: level
    words: ['head counts?', 'employees?', 'staff(?:ing)?', workforce, 'workers?', 'ftes?', people, personnel, 'heads?(?<=per\shead)', 'person(?<=per\sperson)',
        '인원(?:\s?수)?', '(?:임)?직원(?:\s?수)?', 인력, '(?:근로자|종업원|사원|재직자|구성원)(?:\s?수)?']
    hints: ['employ(?:s|ed|ing)']
    counters: [명]
  hires:
    kind: flow
    words: ['(?:new )?hires', hired, hiring, joiners, 'recruits?', '(?:신규 )?(?:채용|입사)(?:자|\s?인원)?(?:\s?수)?']
    hints: [joined, 뽑]
    counters: [명]
  leavers:
    kind: flow
    better: low
    words: ['leavers?', 'departures?', 'exits', 'resignations?', 'terminations?', '(?:퇴사|퇴직|이직)(?:자|\s?인원)(?:\s?수)?', 퇴사]
    hints: [left, lost, quit, '떠[났난]']
    counters: [명]
  vacancies:
    kind: level
    words: ['open (?:roles?|positions?|jobs?|reqs?)', 'vacanc(?:y|ies)', 'openings?', '(?:unfilled|vacant) (?:roles?|positions?)', 공석, 결원,
        '(?:채용 중인|미충원|충원|모집) (?:자리|직무|포지션|인원)', '채용 (?:공고|예정\s?인원)', 빈 자리]
    hints: [hiring, 채용]
    counters: [명, 개, 건]
  attrition:
    kind: rate
    better: low
    plain: revenue
    words: ['attrition(?: rates?)?', '(?:staff |employee )?turnover(?: rates?)?', '(?:이직|퇴사|퇴직)(?:률|율)']
    near: [churn]
    from: [[share, leavers, headcount]]
  churn: {kind: rate, better: low, words: ['churn(?: rates?)?', 'cancellation rates?', '(?:이탈|해지)(?:률|율)?'], near: [attrition, bounce]}
  bounce: {kind: rate, better: low, words: ['bounce rates?', '반송(?:률|율)']}
  retention: {kind: rate, words: ['retention(?: rates?)?', 'renewal rates?', '(?:re enroll?ment|repeat(?: purchase| visit)?|repurchase) rates?',
      '(?:유지|잔존|재구매|재등록|재방문|재계약|갱신)(?:률|율)', 리텐션]}
  salary:
    kind: rate
    words: ['salar(?:y|ies)', pay, 'wages?', compensation, 연봉, 급여, 임금, 월급]
    hints: ['earn(?:s|ing)?', 'pay(?:s|ing|ers?)', paid]
  payroll: {kind: flow, words: [payroll, wage bill, 'labou?r costs?', 인건비, 급여 총액], from: [[product, headcount, salary]]}
  tenure: {kind: rate, words: [tenure, 'years of service', length of service, '근속(?:\s?연수|\s?년수|\s?기간)?']}
  age: {kind: rate, words: [age, 연령, 나이], up: ['old(?:er|est)'], down: ['young(?:er|est)', 젊]}
  founded:
    kind: flow  # As "stores opened" is. A column of years does not add up.
    words: ['(?:year )?(?:opened|founded|established|launched)', year built, '(?:opening|founding|launch) year', '(?:개관|개점|개업|개원|개소|개장|설립|창립|준공|출시)(?:\s?[연년]도)?', '문을 (?:연|열)']
    up: ['new(?:er|est)', 'young(?:er|est)']
    down: ['old(?:er|est)', 오래]
  overtime: {kind: flow, better: low, words: [overtime, '(?:초과|연장) (?:근무|근로)(?:\s?시간)?', 야근, 잔업]}
  training: {kind: flow, words: [training, '교육(?:\s?시간)?']}
  absence: {kind: rate, better: low, words: ['absen(?:ce|teeism)(?: rates?)?', sick days, '결[근석](?:률|율)?']}
  women: {kind: rate, words: [women, female, 여성]}
  satisfaction:
    kind: rate
    words: ['(?:customer |employee |patient )?satisfaction(?: scores?| ratings?)?', csat, 'ratings?', '(?:고객 |직원 )?만족도(?: 점수)?', 평점, 별점]
    hints: [rated, 'scor(?:e|es|ed|ing)', 점수, 평가]
    near: [score, nps, engagement]
    up: [satisfied, 'happ(?:ier|iest)']
  nps: {kind: rate, words: [nps, 'net promoter(?: scores?)?', '순 추천(?: 고객)? (?:지수|점수)', 추천 지수]}
  engagement: {kind: rate, words: ['engagement(?: scores?| rates?)?', 몰입도, '참여(?:도|율)'], up: [engaged]}
  score: {kind: rate, words: ['scor(?:e|es|ed)', 점수, 성적], near: [satisfaction, nps, engagement]}
  customers:
    kind: level
    words: ['customers?', 'clients?', 'accounts(?!\sfor)', 'buyers', 'shoppers', '(?:고객|손님|거래처)(?:\s?수)?', 객수]
    counters: [명, 곳]
    near: [users, subscribers, visits]
  users:
    kind: level
    words: ['(?:monthly |daily )?(?:active )?users?', '[mdw]aus?', user base, '(?:월간 |일간 )?(?:활성 )?(?:사용자|이용자|유저)(?:\s?수)?']
    counters: [명]
    near: [customers, subscribers]
  subscribers:
    kind: level
    words: ['subscri(?:bers?|ptions?)', 'members?(?:hips?)?', '(?:구독자|가입자|회원)(?:\s?수)?']
    counters: [명]
    near: [users, customers, signups]
  signups: {kind: flow, words: ['(?:new )?sign ups?', 'registrations?', '신규 가입(?:자)?(?:\s?수)?', 가입], counters: [명, 건]}
  visits:
    kind: flow
    words: ['visit(?:s|ors?)', 'sessions?', traffic, footfall, attendance, guests, '(?:방문|관람|입장)(?:자|객)?(?:\s?수)?', 트래픽, 세션]
    hints: [drew, attracted]
    up: ['bus(?:ier|iest)', '붐[비빈볐]']
    counters: [명, 회, 건]
  passengers: {kind: flow, words: ['passengers?', 'riders?(?:hip)?', '(?:승객|탑승객|이용객|여객)(?:\s?수)?'], hints: [carried], up: ['bus(?:ier|iest)'], counters: [명]}
  patients: {kind: flow, words: ['patients?', 'admissions?', '환자(?:\s?수)?'], up: ['bus(?:ier|iest)'], counters: [명]}
  doctors: {kind: level, words: ['doctors?', 'physicians?', '의사(?:\s?수)?', 의료진], counters: [명]}
  beds: {kind: level, words: ['beds?', '병상(?:\s?수)?'], counters: [개]}
  rooms: {kind: level, words: ['rooms?', '객실(?:\s?수)?'], counters: [개]}
  teachers: {kind: level, words: ['teachers?', 'instructors?', '(?:교사|강사|교원)(?:\s?수)?'], counters: [명]}
  completion: {kind: rate, words: ['(?:completion|pass|graduation) rates?', progress, '(?:수료|완료|합격|이수|진척|진행)(?:률|율)']}
  supply: {kind: rate, words: ['(?:days|weeks|months) of (?:supply|cover|stock|inventory)', 'cover(?:age)?', '재고 (?:일수|보유\s?일)'], from: [[multiple, stock, units]]}
  rotation: {kind: rate, words: ['(?:inventory|stock) turn(?:s|overs?)', '(?:재고 )?회전율'], from: [[multiple, units, stock]]}
  students: {kind: level, words: ['students?', 'enroll?(?:ments?|ed)', pupils, '(?:학생|수강생|재학생)(?:\s?수)?'], counters: [명]}
  population: {kind: level, words: [population, residents, inhabitants, '인구(?:\s?수)?', 주민], up: [populous], counters: [명]}
  orders:
    kind: flow
    words: ['orders', 'order (?:count|volume)', 'order(?<=per\sorder)', 'transactions?', 'bookings?', '(?:주문|거래|예약|결제)(?:\s?건수|\s?수|\s?량)?']
    up: ['bus(?:ier|iest)']
    counters: [건]
  order_value:
    kind: rate
    words: ['(?:order|basket|ticket|transaction) (?:value|size)', aov, 객단가, 주문 금액]
    from: [[multiple, revenue, orders], [multiple, revenue, customers]]
  deals: {kind: flow, words: ['deals?', 'contracts?', '(?:계약|수주)(?:\s?건수|\s?수)?'], hints: [closed, won, signed], counters: [건]}
  deal_size: {kind: rate, words: ['deal (?:size|value)', '계약 (?:규모|단가)'], from: [[multiple, revenue, deals]]}
  leads: {kind: flow, words: ['leads(?!\s(?:the|with|on|in|by|at|all))', 'lead(?<=per\slead)', '리드(?!\s?타임)', 잠재 고객], counters: [건, 명]}
  impressions: {kind: flow, words: ['impressions?', '(?:page )?views', '(?:노출|조회)(?:\s?수)?'], counters: [회, 건]}
  clicks: {kind: flow, words: ['clicks?', '클릭(?:\s?수)?'], counters: [회, 건]}
  click_rate: {kind: rate, words: [ctr, 'click through(?: rates?)?', '클릭(?:률|율)'], from: [[share, clicks, impressions]]}
  conversions: {kind: flow, words: ['conversions?', 'purchases?', 'acquisitions?', '(?:전환|구매)(?:\s?건수|\s?수)?'], counters: [건]}
  conversion_rate:
    kind: rate
    words: ['(?:conversion|win) rates?', cvr, '(?:구매 )?전환(?:률|율)']
    hints: ['convert(?:s|ed|ing)?']
    from: [[share, conversions, clicks], [share, conversions, visits], [share, orders, visits], [share, conversions, leads], [share, deals, leads]]
  acquisition_cost:
    kind: rate
    better: low
    words: [cpa, cac, 'acquisition costs?', 획득 비용, 전환 단가]
    down: ['cheap(?:er|est)?', 저렴]
    from: [[multiple, cost, conversions], [multiple, cost, leads], [multiple, cost, signups]]
  click_cost: {kind: rate, better: low, words: [cpc, 클릭 단가], from: [[multiple, cost, clicks]]}
  roas:
    kind: rate
    words: [roas, 'return on (?:ad |advertising )?spend', 광고 수익률]
    up: [efficient]
    from: [[multiple, revenue, cost]]
  tickets:
    kind: flow
    words: ['tickets?', 'cases', 'calls', '(?:in|en)quiries', 'requests?', '(?:문의|티켓|상담|접수)(?:\s?건수|\s?수|\s?량)?']
    hints: [handled, 처리]
    up: ['bus(?:ier|iest)']
    counters: [건]
  resolved: {kind: flow, words: [resolved, 'closed(?<=tickets\sclosed)', '(?:해결|처리)(?:\s?건수)?'], counters: [건]}
  backlog: {kind: level, better: low, words: [backlog, '미처리(?:\s?건수)?', 적체], counters: [건]}
  room_rate: {kind: rate, words: [adr, 'average daily rates?', 'room rates?', '객실 (?:단가|요금)']}
  gdp: {kind: flow, words: [gdp, '국내 총 생산']}
  fuel: {kind: flow, better: low, words: [fuel, 연료, 유류]}
  distance: {kind: flow, words: [distance, mileage, '(?:주행|운행)? 거리']}
  hours: {kind: flow, words: ['(?:billable|working|worked) hours', '(?:근무|작업|투입) 시간']}
  complaints: {kind: flow, better: low, words: ['complaints?', '(?:불만|민원|클레임)(?:\s?건수)?'], counters: [건]}
  incidents: {kind: flow, better: low, words: ['incidents?', 'accidents?', injuries, '(?:사고|재해)(?:\s?건수)?'], down: ['saf(?:er|est)'], counters: [건]}
  deliveries: {kind: flow, words: [deliveries, 'parcels?', 'packages?', '배송(?:\s?건수|\s?량)?'], counters: [건]}
  downloads: {kind: flow, words: ['downloads?', 'installs?', '(?:다운로드|설치)(?:\s?수)?'], counters: [건, 회]}
  stores:
    kind: level
    words: ['stores?', 'shops?', 'outlets?', 'branch(?:es)?', 'locations?', '(?:매장|점포|지점|가맹점)(?:\s?수)?']
    counters: [개, 곳]
  area: {kind: level, words: ['(?:floor )?area', floor space, 면적], up: [spacious, 넓], down: ['좁(?![혀혔히힌])']}
  exports: {kind: flow, words: ['export(?:s|ed)?', '수출(?:액|량)?']}
  imports: {kind: flow, words: ['import(?:s|ed)?', '수입(?:액|량)']}
  energy: {kind: flow, better: low, words: ['(?:energy|electricity|power)(?: use| usage| consumption)?', consumption, usage, '(?:전력|에너지|전기)(?: (?:사용|소비)량)?', '(?:사용|소비)량'], hints: [used, consumed]}
  emissions: {kind: flow, better: low, words: ['emissions?', 'co2e?', carbon, '(?:탄소 |온실 가스 )?배출(?:량)?'], hints: ['emit(?:s|ted|ters?)']}
  debt: {kind: level, better: low, words: ['debts?', liabilities, 'loans?', 부채, '대출(?:\s?잔액|금)?', 차입금]}
  deposits: {kind: level, words: ['deposits?', '(?:예금|수신)(?:\s?잔액)?']}
  arrears: {kind: rate, better: low, words: ['(?:delinquency|default)(?: rates?)?', arrears, '연체(?:율)?']}
  investment: {kind: flow, words: ['investments?', capex, '투자(?:액|비|금)']}
  research: {kind: flow, words: ['r&d', research, '연구 개발(?:비)?']}
  rent: {kind: rate, words: ['rents?', 임대료, 임차료, 월세], up: [expensive, 비싸, 비싼], down: ['cheap(?:er|est)?', 저렴]}
  discount: {kind: rate, words: ['discounts?', '할인(?:율|률)?']}
  yield: {kind: rate, words: ['yields?', 수율, '배당(?:률|\s?수익률)']}
  donations: {kind: flow, words: ['donations?', '(?:후원|기부|모금)(?:금|액)'], hints: [donated]}
  volunteers: {kind: level, words: ['volunteers?', '(?:자원 )?봉사자(?:\s?수)?'], counters: [명]}
  subsidy: {kind: flow, words: ['subsid(?:y|ies)', grants, 보조금, 지원금], hints: ['subsidi[sz]ed']}
  applicants: {kind: flow, words: ['applica(?:nts?|tions)', '(?:지원자|신청자|응시자)(?:\s?수)?', 신청 건수], counters: [명, 건]}
  participants: {kind: flow, words: ['participants?', 'attendees?', '(?:참가자|참여자|참석자)(?:\s?수)?'], counters: [명]}
  graduates: {kind: flow, words: ['graduates?', '(?:졸업|수료|합격)[생자](?:\s?수)?'], counters: [명]}
  nurses: {kind: level, words: ['nurses?', '간호사(?:\s?수)?'], counters: [명]}
  seats: {kind: level, words: ['seats?', '좌석(?:\s?수)?']}
  vehicles: {kind: level, words: ['vehicles?', 'fleet size', '차량(?:\s?대?수)?'], counters: [대]}
  trips: {kind: flow, words: ['trips?', 'flights?', '운[행항] (?:횟수|편수|건수)'], counters: [회, 건]}
  harvest: {kind: flow, words: ['harvest(?:s|ed)?', '수확(?:량)?']}
  rainfall: {kind: flow, words: [rainfall, precipitation, '강[수우]량'], up: ['wett(?:er|est)'], down: ['dri(?:er|est)']}
  temperature: {kind: rate, words: ['temperatures?', 기온, 온도], up: ['(?:hott|warm)(?:er|est)'], down: ['co(?:ld|ol)(?:er|est)']}
  reviews: {kind: flow, words: [reviews, '(?:리뷰|후기)(?:\s?수)?'], counters: [건, 개]}
  open_rate: {kind: rate, words: ['open rates?', '(?:오픈|열람|개봉)(?:률|율)']}
  recycling: {kind: rate, words: ['recycling rates?', '재활용(?:률|율)']}
  vacancy_rate: {kind: rate, better: low, words: ['vacancy rates?', '공실(?:률|율)']}
  employment: {kind: rate, words: ['(?:employment|placement) rates?', '(?:취업|고용)(?:률|율)']}
  risk: {kind: rate, words: ['risk(?: (?:level|grade|rating)s?)?', '위험(?:\s?등급|도)']}

# Words of a header that tell it from its like, as in "Online sales".
qualifiers:
  - [operating, 영업]
  - [net, '(?:당기)?순(?=이익|매출|익|손)']
  - [gross, '매출 총(?=이익)']
  - [online, e commerce, 온라인]
  - [offline, in store, 오프라인]
  - [domestic, 국내, 내수]
  - [overseas, international, 해외]
  - [new, 신규]
  - [paid, paying, 유료]
  - [full time, permanent, 정규직]
  - [part time, temporary, 비정규직, 계약직]
  - [marketing, advertising, ad, 마케팅, 광고]
  - [men, male, 남성]
# Words of a header that say nothing of what it measures.
fillers: [of, the, in, per, and, 'no\.?', number, num, count, total, avg, average, mean, amount, rate, ratio, pct, percent, annual, monthly,
    weekly, daily, quarterly, current, level, end, 총, 평균, 수, 건수, 합계, 월, 월간, 연간, 일, 주간, 현재, 기준, 비율, 율, 률, 액, 량, 당]
# Words of a header that make it a rate, which does not add up.
rates: [avg, average, mean, median, per, rate, ratio, index, score, 평균, '당(?![가-힣])', '[률율](?![가-힣])', 지수, 점수]

# What the entries of a table are. A header that has one of a line's words may be called by any of them.
nouns:
  - ['regions?', 'areas?', 'markets?', 'territor(?:y|ies)', 'districts?', 'provinces?', 'states?', 지역, 권역, 시도]
  - ['cit(?:y|ies)', 'towns?', 도시]
  - ['countr(?:y|ies)', 'markets?', 'nations?', 국가, 나라]
  - ['compan(?:y|ies)', 'firms?', 'business(?:es)?', 'players?', 회사, 기업, 업체, '사(?<=개\s사)', '사(?<=개사)']
  - ['departments?', 'depts?', 'teams?', 'functions?', 'divisions?', '(?:business )?units?', 부서, 팀, 본부, 부문, 사업부, 조직]
  - ['stores?', 'branch(?:es)?', 'shops?', 'outlets?', 'locations?', 'offices?', 'sites?', 매장, 지점, 점포, 지사, 영업점]
  - ['products?', 'items?', 'skus?', '(?:product )?lines?', 'models?', 'parts?', 'titles?', '제품(?:군)?', 상품, 품목, 모델, 품명, 라인, 메뉴]
  - ['categor(?:y|ies)', 'segments?', '(?:asset )?class(?:es)?', 'types?', 'groups?', 'sectors?', 카테고리, 분류, 유형, 부문, 자산군, 업종]
  - ['plants?', 'factor(?:y|ies)', 'sites?', 'facilit(?:y|ies)', 공장, 사업장]
  - ['warehouses?', 'depots?', 'cent(?:er|re)s?', 'hubs?', 창고, '(?:물류 )?센터']
  - ['holdings?', 'funds?', 'positions?', 'stocks', 'etfs?', 종목, 펀드, 자산]
  - ['channels?', 'campaigns?', 'platforms?', 채널, 캠페인, 매체]
  - ['(?:sales )?reps?', 'sales(?:person|people)', 'representatives?', 'agents?', 'employees?', 담당자, '(?:영업 )?사원', 상담원, 직원]
  - ['suppliers?', 'vendors?', 'carriers?', '(?:공급|협력) (?:업체|사)', 업체]
  - ['kpis?', 'metrics?', 'indicators?', 'measures?', 지표, 항목]
  - ['projects?', 'program(?:me)?s?', 프로젝트, 사업, 과제]
  - ['plans?', 'tiers?', 요금제]
  - ['routes?', 노선]
  - ['hospitals?', 'clinics?', 'wards?', 병원, 진료과]
  - ['schools?', 'courses?', 'campus(?:es)?', 학교, 강좌, 과목]
  - ['hotels?', 'propert(?:y|ies)', 호텔]
  - ['brands?', 브랜드]
# What may end a Korean name, and be left off.
endings: [지점, 본점, 매장, 점, 사업부, 본부, 부문, 팀, 부, 실, 물류센터, 센터, 공장, 창고, 지사, 지역, 권, 특별시, 광역시, 시, 형, 류, 용품, 제품]

# Headers, by what their column is.
columns:
  period: ['years?', fy, 'quarters?', qtr, 'months?', 'weeks?', 'dates?', 'periods?', half, '[연년]도', '[연년]월', 분기, 반기, '월(?![가-힣])', '년(?![가-힣])', 주차, 기간, 날짜, 일자, 기준일, 기준월]
  serial: ['#', 'no\.?', index, 'rank', 번호, 순번, 연번, 순위]
  code: [id, code, sku, ticker, isin, 코드, 사번, 품번]
  field: ['metrics?', 'kpis?', 'indicators?', 'measures?', line item, account, 지표, 항목, 계정, '계정 과목']
  unit: ['units?', 단위]
  value: ['values?', amount, 값, 수치]
total_rows: ['(?:grand |sub )?totals?', sum, all, overall, average, 합계, 총계, 소계, 계, 전체, 총합, 평균]

# Names that are translated rather than transcribed.
names:
  - [north, northern, 북부, 북부권]
  - [south, southern, 남부, 남부권]
  - [east, eastern, 동부]
  - [west, western, 서부]
  - [central, 중부, 중앙]
  - [northeast, 북동부, 동북부]
  - [northwest, 북서부, 서북부]
  - [southeast, 남동부, 동남부]
  - [southwest, 남서부, 서남부]
  - [midwest, 중서부]
  - [capital area, capital region, metropolitan, 수도권]
  - [north america, 북미]
  - [latin america, latam, south america, 중남미, 남미]
  - [americas, 미주]
  - [europe, european, 유럽]
  - [asia, asian, 아시아]
  - [asia pacific, apac, 아시아태평양, 아태]
  - [southeast asia, 동남아, 동남아시아]
  - [middle east, 중동]
  - [united states, us, usa, america, american, 미국]
  - [united kingdom, uk, britain, british, 영국]
  - [korea, south korea, korean, 한국]
  - [china, chinese, 중국]
  - [japan, japanese, 일본]
  - [germany, german, 독일]
  - [france, french, 프랑스]
  - [spain, spanish, 스페인]
  - [italy, italian, 이탈리아]
  - [india, indian, 인도]
  - [vietnam, vietnamese, 베트남]
  - [thailand, thai, 태국]
  - [taiwan, 대만]
  - [australia, australian, 호주]
  - [mexico, mexican, 멕시코]
  - [poland, polish, 폴란드]
  - [canada, canadian, 캐나다]
  - [brazil, brazilian, 브라질]
  - [netherlands, dutch, 네덜란드]
  - [domestic, 국내, 내수]
  - [overseas, international, 해외]
  - [engineering, development, engineers, 엔지니어링, 개발, 기술]
  - [r&d, research, research and development, 연구개발, 연구, 연구소]
  - [sales, 영업, 세일즈]
  - [marketing, 마케팅]
  - [finance, accounting, 재무, 회계, 재경]
  - [hr, human resources, people, 인사]
  - [legal, 법무]
  - [operations, ops, 운영]
  - [support, customer support, customer service, cs, 고객지원, 고객서비스, 고객센터]
  - [customer success, 고객성공]
  - [product, 제품, 프로덕트]
  - [design, 디자인]
  - [planning, strategy, 기획, 전략]
  - [production, manufacturing, 생산, 제조]
  - [quality, qa, quality assurance, 품질, 품질관리]
  - [logistics, 물류]
  - [purchasing, procurement, 구매]
  - [administration, admin, general affairs, 총무, 경영지원]
  - [it, 전산, 정보기술]
  - [security, 보안]
  - [pr, communications, public relations, 홍보]
  - [commercial, 상업]
  - [corporate, 본사, 법인]
  - [enterprise, 기업용, 엔터프라이즈]
  - [online, 온라인]
  - [offline, 오프라인]
  - [retail, 소매, 리테일]
  - [wholesale, 도매]
  - [direct, 직접, 직판, 직영]
  - [franchise, 가맹]
  - [email, 이메일]
  - [search, paid search, 검색, 검색광고]
  - [social, social media, paid social, sns, 소셜, 소셜미디어]
  - [display, 디스플레이, 배너]
  - [video, 영상, 동영상]
  - [referral, 추천]
  - [affiliate, 제휴]
  - [equity, equities, stocks, 주식]
  - [bond, fixed income, 채권]
  - [alternative, 대체, 대체자산, 대체투자]
  - [real estate, property, 부동산]
  - [gold, 골드]
  - [cash, 현금]
  - [electronics, 전자, 전자기기, 전자제품]
  - [appliance, home appliances, 가전, 생활가전]
  - [furniture, 가구]
  - [clothing, apparel, fashion, 의류, 패션]
  - [footwear, shoes, 신발]
  - [food, grocery, groceries, 식품, 식료품]
  - [beverage, drinks, 음료]
  - [snack, 과자, 스낵]
  - [dairy, 유제품]
  - [frozen, 냉동]
  - [beauty, cosmetics, 화장품, 뷰티]
  - [household, home goods, 생활용품]
  - [kitchen, kitchenware, 주방]
  - [stationery, office supplies, 문구, 사무용품]
  - [toy, 완구, 장난감]
  - [book, 도서]
  - [tool, 공구]
  - [lighting, 조명]
  - [accessory, accessories, 액세서리]
  - [peripheral, 주변기기]
  - [component, parts, 부품]
  - [storage, 저장장치, 수납]
  - [laptop, notebook, 노트북]
  - [phone, smartphone, 스마트폰, 휴대폰]
  - [desk, 책상]
  - [chair, 의자]
  - [refrigerator, fridge, 냉장고]
  - [washer, washing machine, 세탁기]
  - [dryer, 건조기]
  - [air conditioner, 에어컨]
  - [vacuum, vacuum cleaner, 청소기]
  - [air purifier, 공기청정기]
  - [charger, 충전기]
  - [wireless, 무선]
  - [semiconductor, chips, 반도체]
  - [automotive, cars, 자동차]
  - [steel, 철강]
  - [chemical, 화학]
  - [solar, 태양광]
  - [wind, 풍력]
