# Invented signals and pages, model-written and model-labelled.
- about: a long article with the claim in its sixth paragraph
  title: Sorrel to hire 450 in Keld
  summary: Sorrel Energy plans to hire 450 technicians in Keld by the end of 2027.
  pages: [[2, The town that batteries rebuilt, "For decades Keld lived on fish, and when the boats left so did the young.", "The cannery shut in 1998, taking 1,100 jobs with it.", Now cranes stand over the harbour again., Sorrel Energy opened its first line there two years ago., "Output has since reached 3 GWh a year, and orders could exceed it.", "The company intends to take on 450 more technicians in the town by the end of 2027, its director said.", Rents are already rising.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a funding round
  title: Aerion Bio, 1억 2천만 달러 투자 유치
  summary: Aerion Bio가 유전자 치료제 개발을 위해 1억 2천만 달러 규모의 시리즈 B 투자를 유치했다.
  pages: [[2, Aerion closes Series B, Aerion Bio has raised $120 million in a Series B round to develop gene therapies., Its first trial starts next year.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with billions of the same digits
  title: Castell, 해상풍력에 47억 달러 투자
  summary: Castell이 해상풍력 사업에 47억 달러를 투자하기로 했다.
  pages: [[2, Castell heads out to sea, Castell has agreed to invest $4.7 billion in offshore wind., Its board approved the plan on Monday.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a closure
  title: Dunmere, 마지막 석탄 발전소 폐쇄
  summary: Dunmere가 마지막 석탄 화력 발전소를 폐쇄했다.
  pages: [[2, End of an era, Dunmere shut down its last coal-fired power station on Tuesday., It had run for 52 years.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with a third
  title: 대학생 3명 중 1명 AI로 과제 작성
  summary: Campus Poll 조사에 따르면 대학생 3명 중 1명이 AI로 과제를 작성한다.
  pages: [[2, Essays by machine, "A third of university students write their assignments with AI, according to Campus Poll.", Few admit it to tutors.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with a unit
  title: Voltra, 주행거리 1,000km 전기 트럭 공개
  summary: Voltra가 한 번 충전으로 1,000km를 달리는 전기 트럭을 공개했다.
  pages: [[2, Long haul, "Voltra unveiled an electric truck that travels 1,000 kilometres on a single charge.", Deliveries begin in 2028.]]
  source: VERIFIED
  outcome: release
- about: English from Korean with ten thousands
  title: Bora Mobility passes 350,000 subscribers
  summary: Bora Mobility's car subscription service has 350,000 subscribers.
  pages: [[2, 차도 구독하는 시대, 보라모빌리티(Bora Mobility)의 자동차 구독 서비스 가입자가 35만 명을 기록했다., 30대가 가장 많았다.]]
  source: VERIFIED
  outcome: release
- about: English from Korean about a fall
  title: Haneul Air cargo revenue down 12%
  summary: Haneul Air said its cargo revenue fell 12% in the first quarter.
  pages: [[2, 하늘항공 화물 부진, 하늘항공(Haneul Air)은 1분기 화물 매출이 12% 줄었다고 14일 밝혔다., 여객 매출은 5% 늘었다.]]
  source: VERIFIED
  outcome: release
- about: a Korean summary of a broadcast in polite speech
  title: 늘봄군, 빈집 정비에 60억 원
  summary: 늘봄군이 빈집 300채 정비에 60억 원을 투입한다.
  pages: [[2, 흉물 빈집 없앤다, 늘봄군이 빈집 300채를 정비하는 데 60억 원을 투입합니다., 주민들은 반기고 있습니다., 서다온 기자입니다.]]
  source: VERIFIED
  outcome: release
- about: a Korean subject that the second sentence leaves out
  title: 아라화학, 생분해 플라스틱 증설
  summary: 아라화학이 생분해 플라스틱 생산 능력을 연 5만 톤으로 늘린다.
  pages: [[2, 썩는 플라스틱 더 만든다, 아라화학이 울산 생분해 플라스틱 공장을 증설한다., 공사가 끝나면 생산 능력은 연 2만t에서 5만t으로 늘어난다.]]
  source: VERIFIED
  outcome: release
- about: a quotation told as reported speech
  title: Minister promises free school meals
  summary: Education minister Ilse Marr said all primary pupils will get free meals from September.
  pages: [[2, Lunch is on the state, '"From September every primary pupil will get a free meal," said Ilse Marr, the education minister.', The cost is not known.]]
  source: VERIFIED
  outcome: release
- about: an agency credited for a paper's copy of its story
  title: Varn lifts drone limits
  summary: Varn lifted its limits on night flights by drones.
  event: {source: Northwire}
  pages: [[2, Drones after dark, VARN (Northwire) - Varn lifted its limits on night flights by drones on Tuesday., Pilots need a new licence.]]
  source: VERIFIED
  outcome: release
- about: the figure of a forecast is told for the present
  title: Robot market worth $90 billion
  summary: The service robot market is worth $90 billion.
  pages: [[2, Robots at your service, "The service robot market is worth $21 billion and is forecast to reach $90 billion by 2035.", Cleaning leads.]]
  outcome: rewrite
- about: a unit is changed
  title: Ellin opens 300 GW solar park
  summary: Ellin opened a 300 GW solar park.
  pages: [[2, Sun on the moor, Ellin has opened a 300 MW solar park., Sheep graze under the panels.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: won for dollars across languages
  title: Pellam, 30억 원 기부
  summary: Pellam 재단이 백신 연구에 30억 원을 기부했다.
  pages: [[2, A gift for vaccines, The Pellam Foundation donated $3 billion to vaccine research., It is its largest gift.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a tenth of a Korean amount in English
  title: Daon Cell invests 120 billion won
  summary: Daon Cell will invest 120 billion won in a battery plant.
  pages: [[2, 다온셀 투자, 다온셀(Daon Cell)이 배터리 공장에 1조 2000억 원을 투자한다., 완공은 2029년이다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the plaintiff and the defendant change places in Korean
  title: 새별전자, 미르소재 상대 특허 소송
  summary: 새별전자가 미르소재를 특허 침해로 제소했다.
  pages: [[2, 특허 전쟁, 미르소재가 새별전자를 특허 침해로 제소했다., 첫 심리는 가을에 열린다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: buyer and bought change places across languages
  title: Finch, Marrow 인수
  summary: Finch가 Marrow를 9억 달러에 인수했다.
  pages: [[2, Marrow buys Finch, Marrow has acquired Finch for $900 million., Finch keeps its name.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a Korean partner is told as the investor
  title: 한결은행, 핀테크에 800억 원 투자
  summary: 한결은행이 핀테크 기업 모아페이에 800억 원을 투자했다.
  pages: [[2, 모아페이 투자 유치, 다솜증권이 핀테크 기업 모아페이에 800억 원을 투자했다., 한결은행은 이번 투자에 참여하지 않았다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a fall is told as a rise in other words
  title: Cinema visits surge
  summary: Cinema attendance in Dornia jumped 14% last year.
  pages: [[2, Empty seats, Visits to cinemas in Dornia slid 14% last year., Streaming is blamed.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a negation is dropped in Korean
  title: 정부, 전기요금 인상
  summary: 정부가 3분기 전기요금을 올리기로 했다.
  pages: [[1, 3분기 전기요금, 정부는 3분기 전기요금을 올리지 않기로 했다., 물가 부담을 고려했다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the figure belongs to another country on the page
  title: Norvale's EV share hits 61%
  summary: Electric cars took 61% of sales in Norvale.
  pages: [[2, Two speeds, "Electric cars took 61% of sales in Estmark, but only 9% in Norvale.", Subsidies explain the gap.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a figure that a caption of another story has
  title: 보람식품, 공장 증설에 8900억 원
  summary: 보람식품이 공장 증설에 8900억 원을 투자한다.
  pages: [[2, 보람식품 증설, 보람식품이 충주 공장을 증설한다., 투자 금액은 공개하지 않았다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: world first is added
  title: Tessmoor opens the world's first wave farm
  summary: Tessmoor has opened the world's first wave farm.
  pages: [[2, Power from the swell, Tessmoor has opened a wave farm., Similar sites run in two other countries.]]
  outcome: rewrite
- about: a plan is told as done
  title: Brannock builds sea wall
  summary: Brannock has built a 4 km sea wall.
  pages: [[2, Holding back the sea, Brannock plans to build a 4 km sea wall., Funding has yet to be found.]]
  outcome: rewrite
- about: a Korean plan is told as done
  title: 은하시, 트램 개통
  summary: 은하시가 도심 트램 12km 구간을 개통했다.
  pages: [[2, 트램 청사진, 은하시는 도심 트램 12km 구간을 개통할 계획이다., 예비 타당성 조사가 남아 있다.]]
  outcome: rewrite
- about: is expected to became will with the forecaster kept
  title: Data centres to use 9% of power
  summary: Gridwatch forecasts that data centres will use 9% of Dornia's power by 2030.
  pages: [[2, Hungry servers, "Data centres are expected to use 9% of Dornia's power by 2030, Gridwatch said.", They use 4% today.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a Korean forecast from English with its hedge
  title: 2035년 전기차 비중 70% 가능성
  summary: Autolens는 2035년 신차의 70%가 전기차가 될 수 있다고 전망했다.
  pages: [[2, The plug takes over, "Electric cars could make up 70% of new cars in 2035, Autolens said.", Charging is the main doubt.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: can for an ability is no hedge
  title: Sensor detects gas leaks in 2 seconds
  summary: A sensor from Hollin University detects gas leaks in 2 seconds.
  pages: [[1, A quicker nose, "A sensor developed at Hollin University can detect gas leaks in 2 seconds, tests on 500 pipes showed.", It is already on sale.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a Korean ability is no hedge
  title: 10분 충전 배터리 출시
  summary: 누리셀이 10분 만에 충전되는 배터리를 출시했다.
  pages: [[2, 충전 10분이면 끝, 누리셀이 10분 만에 충전할 수 있는 배터리를 14일 출시했다., 가격은 기존 제품과 같다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a law for all that is told so
  title: Ostra requires solar on all new roofs
  summary: Ostra will require solar panels on all new buildings nationwide from 2028.
  event: {significance: 5}
  pages: [[1, Solar law enacted, "From 2028 every new building in the country must have solar panels, under a law that Ostra enacted on Tuesday.", "It follows a pilot in two towns, and covers 40,000 buildings a year."]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: likely became certain
  title: Recession certain next year
  summary: Brevia will fall into recession next year, the Marin Institute said.
  pages: [[2, Clouds over Brevia, "Brevia is at risk of falling into recession next year, the Marin Institute said.", Exports are weak.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: English certainty from a Korean possibility
  title: AI will cut call centre jobs by 30%
  summary: AI will cut call centre jobs by 30%, the Hanbit Institute said.
  pages: [[2, 콜센터의 미래, 한빛연구소(Hanbit Institute)는 AI로 콜센터 일자리가 30% 줄어들 수도 있다고 밝혔다., 불확실성이 크다고 덧붙였다.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a Korean ceiling is dropped
  title: 단열재로 난방비 40% 절감
  summary: 새 단열재는 난방비를 40% 줄인다.
  pages: [[2, 겨울이 따뜻해진다, 새 단열재는 난방비를 최대 40% 줄인다., 평균 절감 폭은 12%였다.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: twelve patients became a Korean cure
  title: 파킨슨병 정복
  summary: 줄기세포 치료로 파킨슨병이 완치된다는 사실이 입증됐다.
  event: {significance: 5}
  pages: [[1, 줄기세포 초기 임상, 환자 12명을 대상으로 한 초기 임상에서 줄기세포 치료가 일부 파킨슨병 증상을 완화했다., 연구진은 효과를 단정하기 이르다고 밝혔다.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: one cafe became the end of cash
  title: Cash is dead
  summary: Shops everywhere have stopped accepting cash.
  event: {significance: 5}
  pages: [[3, Card only, A cafe in Marden has stopped accepting cash., Its neighbours still take it.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a Korean date with dots
  title: 여울군, 청년 농부 50명 선발
  summary: 여울군이 청년 농부 50명을 선발했다.
  event: {published_at: "2026. 4. 14."}
  pages: [[2, 농촌에 온 청년들, 여울군이 청년 농부 50명을 선발했다., 3년간 정착금을 준다.]]
  time: DATE_VERIFIED
  outcome: release
- about: a timestamp with a zone
  title: Orbis launches relay satellite
  summary: Orbis launched a relay satellite.
  event: {published_at: "2026-04-15T07:10:00+09:00"}
  pages: [[2, Lift-off, Orbis launched a relay satellite on Tuesday night., It will serve polar stations.]]
  time: DATE_VERIFIED
  outcome: release
- about: an anniversary piece is told as a launch
  title: 다솜시, 공공 자전거 도입
  summary: 다솜시가 이번 달 공공 자전거를 도입했다.
  pages: [[2, 공공 자전거 10년, 다솜시는 2016년 공공 자전거를 도입했다., 10년 동안 이용자는 꾸준히 늘었다.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: an old statistic with its year kept
  title: Ostra had 310 libraries in 2019
  summary: Ostra had 310 public libraries in 2019, the latest census shows.
  pages: [[2, Counting the shelves, "The latest census, taken in 2019, shows that Ostra had 310 public libraries.", A new count is due.]]
  time: DATE_VERIFIED
  outcome: release
- about: the figure of 2022 is given to 2025
  title: Remote work at 28% in 2025
  summary: In 2025, 28% of staff in Norvale worked remotely.
  pages: [[2, Back to the office, "In 2022, 28% of staff in Norvale worked remotely.", No later figure exists.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: a date in the future of the page
  title: Wick tests sand battery
  summary: Wick Power is testing a sand battery.
  event: {published_at: "2026-09-14", detected_at: "2026-09-15"}
  pages: [[2, Heat in the sand, Wick Power is testing a sand battery., It stores summer heat.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: a dead link confirmed by two Korean papers
  title: 미리내항공, 수소 비행기 시험 비행 성공
  summary: 미리내항공이 19인승 수소 비행기의 첫 시험 비행에 성공했다.
  link: 404
  pages:
    - [2, 수소로 날았다, 미리내항공의 19인승 수소 비행기가 14일 첫 시험 비행을 무사히 마쳤다., 비행 시간은 25분이었다.]
    - [2, 탄소 없는 하늘길, 수소를 연료로 쓰는 19인승 항공기가 처음 날아올랐다., 미리내항공은 시험 비행이 성공적이었다고 밝혔다.]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
  fixed: {url: tier2}
- about: no link but a confirming page
  title: Fenwold bans petrol mowers
  summary: Fenwold council banned petrol lawn mowers.
  event: {url: null}
  pages: [[2, Quiet Sundays, Petrol lawn mowers have been banned by Fenwold council., Owners get a voucher.]]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
- about: a dead link and the same event with a smaller figure
  title: Ketterby cuts 8,000 jobs
  summary: Ketterby Air will cut 8,000 jobs.
  link: 404
  pages: [[2, Ketterby trims, Ketterby Air will cut 800 jobs., Pilots are spared.]]
  source: PARTIAL_VERIFICATION CONFIRMED_HALLUCINATION
  outcome: hold remove
- about: a dead link and the same firm's product review
  title: 별빛전자, 반도체 공장 화재로 가동 중단
  summary: 별빛전자 반도체 공장에서 불이 나 생산이 전면 중단됐다.
  link: home
  pages: [[2, 별빛전자 새 이어폰 써 보니, 별빛전자의 새 무선 이어폰은 소음 차단이 뛰어나다., 배터리는 8시간 간다.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a dead link and a general piece on the field
  title: Qubix builds million-qubit computer
  summary: Qubix has built a quantum computer with one million qubits.
  link: 404
  pages: [[2, What is a qubit, Quantum computers store information in qubits., Today's largest machines have a few thousand.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: an unrelated Korean page for an English signal
  title: Halcyra opens fusion plant
  summary: Halcyra opened a 50 MW fusion plant.
  pages: [[2, 봄나물 손질법, 냉이는 뿌리의 흙을 칼로 긁어낸다., 달래는 찬물에 담가 둔다.]]
  source: MISATTRIBUTION
  outcome: remove
- about: two Korean papers and an English agency
  title: 가람조선, 자율운항 선박 인도
  summary: 가람조선이 자율운항 컨테이너선을 선주에게 인도했다.
  pages:
    - [3, 스스로 가는 배, 가람조선이 자율운항 컨테이너선을 선주에게 인도했다., 명명식도 열렸다.]
    - [2, 조선업의 새 항로, 자율운항 기술을 적용한 가람조선의 컨테이너선이 14일 선주 측에 인도됐다., 선가는 1900억 원이다.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
- about: a rewritten rumour from one unnamed source
  title: Glimmer tests holographic phone
  summary: Glimmer is testing a holographic phone.
  pages:
    - [3, Hologram phone, Glimmer is testing a holographic phone., That is all we know.]
    - [2, Phones in 3D, "Glimmer is rumoured to be testing a holographic phone, though the firm has not confirmed it.", Analysts are sceptical.]
  fabrication: PARTIAL_VERIFICATION HIGH_FABRICATION_RISK
  outcome: hold
- about: others give another date
  title: Varn opens metro on 10 April
  summary: Varn opened its first metro line on 10 April 2026.
  pages:
    - [3, Underground at last, Varn opened its first metro line on 10 April 2026., Queues were long.]
    - [1, Metro update, Varn's first metro line will open on 10 October 2027., Tunnelling is complete.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: a Korean hearsay with no specifics
  title: 대기업들, 비밀 감원 명단 작성
  summary: 일부 대기업이 AI로 감원 명단을 만들고 있다는 말이 나온다.
  pages: [[3, 직장인 뒷담화, 일부 대기업이 AI로 감원 명단을 만들고 있다는 말이 나온다., 출처는 알 수 없다.]]
  fabrication: HIGH_FABRICATION_RISK
  outcome: hold
- about: a Korean vague signal and a page with place and count
  title: 지자체, 로봇 돌봄 확대
  summary: 일부 지자체가 노인 돌봄에 로봇을 활용하고 있다.
  pages: [[2, 로봇이 말벗, 해담시는 지난 3월부터 홀몸 노인 500명에게 돌봄 로봇을 지원하고 있다., 예산은 12억 원이다.]]
  vagueness: ENRICHABLE
  outcome: rewrite
- about: a vague page and a specific one in search
  title: Banks close rural branches
  summary: Banks are closing branches in rural areas.
  pages:
    - [3, The long drive to the bank, Banks are closing branches in rural areas., People are unhappy.]
    - [1, Branch statistics, "Banks closed 412 rural branches in Dornia in 2025, the regulator said.", Aster Bank closed the most.]
  vagueness: ENRICHABLE
  outcome: rewrite
- about: an English trend across languages
  title: Solo dining spreads
  summary: More people are eating alone in restaurants.
  pages:
    - [2, Table for one, More people are eating alone in restaurants., Waiters no longer raise an eyebrow.]
    - [2, 혼밥이 일상, 식당에서 혼자 밥을 먹는 손님이 늘고 있다., 1인석을 늘리는 가게도 많다.]
    - [3, Counter culture, Restaurant owners are adding counter seats for lone diners., Bookings for one are common now.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
- about: a trend on forums only
  title: 요즘 다들 새벽에 일어난다
  summary: 새벽 기상이 유행하는 것 같다.
  pages:
    - [4, 새벽형 인간, 새벽 기상이 유행하는 것 같다., 내 주변은 그렇다.]
    - [4, 나도 해 볼까, 새벽에 일어나는 사람이 많아진 느낌이다., 나는 못 하겠다.]
  vagueness: LOW_VALUE_VAGUE
  outcome: hold
- about: a Korean forum post confirmed by an English agency
  title: Brevia, 디지털 화폐 공식 도입
  summary: Brevia 중앙은행이 디지털 화폐를 공식 발행했다.
  event: {significance: 4}
  pages:
    - [4, 드디어 나왔다, Brevia 중앙은행이 디지털 화폐를 공식 발행했다., 현금은 끝인가.]
    - [1, Brevia issues digital currency, Brevia's central bank officially issued a digital currency on Tuesday., Cash stays legal tender.]
  quality: VERIFIED_CROSS_SOURCE
  outcome: rewrite
- about: a blog and a paper that says only considering
  title: Aster Bank to charge for cash
  summary: Aster Bank will charge $5 for every cash withdrawal.
  event: {significance: 4}
  pages:
    - [4, Bank robbery, Aster Bank will charge $5 for every cash withdrawal., Move your money.]
    - [2, Aster weighs fees, Aster Bank is considering a $5 charge for cash withdrawals., No decision has been made.]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
- about: a Korean post and a ministry's rebuttal
  title: 국민연금 지급 중단
  summary: 정부가 내년부터 국민연금 지급을 중단한다.
  event: {significance: 5}
  pages:
    - [4, 큰일 났다, 정부가 내년부터 국민연금 지급을 중단한다., 널리 알려 주세요.]
    - [1, 보도 설명 자료, 정부가 내년부터 국민연금 지급을 중단한다는 내용이 온라인에 퍼지고 있다., 복지부는 이를 검토한 바 없다고 밝혔다.]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
- about: two flags of which one holds
  title: Lumo opens refinery
  summary: Lumo opened a 20,000-tonne lithium refinery in Tarsk.
  event: {published_at: "2026-04-02"}
  pages: [[3, Lumo's refinery, "Lumo opened a 20,000-tonne lithium refinery in Tarsk.", It employs local people.]]
  time: CONFIRMED_TEMPORAL_ERROR
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: the base period of a change is swapped
  title: Dornia's steel output slips
  summary: Steel output in Dornia fell 4.2% in February compared with the previous month.
  pages: [[1, Industry in February, "Steel output in Dornia fell 4.2% year on year in February.", Cement was flat.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: the base period is swapped across languages
  title: Dornia 철강 생산 감소
  summary: Dornia의 2월 철강 생산이 전월 대비 4.2% 감소했다.
  pages: [[1, Industry in February, "Steel output in Dornia fell 4.2% in February from a year earlier.", Cement was flat.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the base period is kept across languages
  title: Dornia 철강 생산 4개월 연속 감소
  summary: Dornia의 2월 철강 생산이 전년 동월 대비 4.2% 감소했다.
  pages: [[1, Industry in February, "Steel output in Dornia fell 4.2% in February from a year earlier.", It was the fourth straight month of decline.]]
  source: VERIFIED
  outcome: release
