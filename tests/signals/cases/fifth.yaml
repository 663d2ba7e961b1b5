# Invented signals and pages, model-written and model-labelled.
- about: an English paraphrase of a council's decision
  title: Ellin to plant 40,000 street trees
  summary: Ellin council has voted to plant 40,000 street trees over five years to fight summer heat.
  pages: [[2, Shade for the city, "Councillors in Ellin voted on Tuesday for a five-year plan to plant 40,000 trees along its streets.", The aim is to cool the city in summer., Nurseries say they will struggle to keep up.]]
  source: VERIFIED
  outcome: release
- about: an English paraphrase of results
  title: Pindle's online sales up 22%
  summary: Pindle Foods' online sales grew 22% to £310 million.
  pages: [[2, Clicks pay off, "Sales through the website of Pindle Foods climbed 22%, reaching £310m.", Shop sales were flat.]]
  source: VERIFIED
  outcome: release
- about: a Korean paraphrase of a supply deal
  title: 아라소재, 양극재 2조 원 공급 계약
  summary: 아라소재가 유럽 완성차 업체와 2조 원 규모의 양극재 공급 계약을 맺었다.
  pages: [[2, 아라소재 대형 수주, 아라소재는 유럽의 한 완성차 업체와 양극재 공급 계약을 체결했다고 14일 공시했다., 계약 금액은 2조원이며 기간은 7년이다.]]
  source: VERIFIED
  outcome: release
- about: a Korean paraphrase of a statistic
  title: 고령 운전자 면허 반납 13만 건
  summary: 지난해 고령 운전자의 면허 반납이 13만 건으로 역대 가장 많았다.
  pages: [[1, 운전대 놓는 어르신들, 지난해 운전면허를 반납한 고령 운전자가 13만 명으로 집계돼 역대 최다를 기록했다., 지자체의 교통비 지원이 영향을 줬다.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a launch
  title: Kestrel, 창고용 휴머노이드 로봇 출시
  summary: Kestrel이 창고 작업용 휴머노이드 로봇을 3만 달러에 출시했다.
  pages: [[2, A robot for the shelves, "Kestrel has launched a humanoid robot for warehouse work, priced at $30,000.", It lifts boxes and charges itself.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a public fund
  title: Dornia, 반도체 보조금 86억 달러 승인
  summary: Dornia 의회가 86억 달러 규모의 반도체 보조금을 승인했다.
  pages: [[1, Chip aid clears parliament, Dornia's parliament approved $8.6 billion in subsidies for chipmakers on Tuesday., Two plants have applied.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a fall in prices
  title: 배터리 가격 1년 새 18% 하락
  summary: Cellwatch에 따르면 배터리 팩 평균 가격이 전년 대비 18% 하락했다.
  pages: [[2, Batteries get cheaper, "The average price of a battery pack fell 18% from a year earlier, Cellwatch said.", Overcapacity is the main cause.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about three quarters
  title: Norvale 기업 75% 하이브리드 근무 유지
  summary: Norvale 기업의 75%가 하이브리드 근무를 유지하고 있다.
  pages: [[2, The office stays half full, "Three in four companies in Norvale are keeping hybrid work, a survey found.", Banks are the exception.]]
  source: VERIFIED
  outcome: release
- about: English from Korean about a factory
  title: Mir Chem opens 640 billion won plant
  summary: Mir Chem completed a 640 billion won recycling plant.
  pages: [[2, 미르화학 재활용 공장 준공, 미르화학(Mir Chem)이 6400억 원을 들인 재활용 공장을 준공했다., 연간 처리 능력은 8만 톤이다.]]
  source: VERIFIED
  outcome: release
- about: the number of staff is told as the number of layoffs
  title: Boreal lays off 6,000
  summary: Boreal Capital laid off 6,000 employees.
  pages: [[2, Boreal trims, Boreal Capital laid off 250 employees on Tuesday., "The firm employs about 6,000 people."]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a hundredth of the amount across languages
  title: Vantor, 조선소에 1,200만 달러 투자
  summary: Vantor가 조선소 현대화에 1,200만 달러를 투자한다.
  pages: [[2, Vantor's yard, Vantor will invest $1.2 billion in modernising its shipyard., Work starts in autumn.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a narrowing is told as a widening
  title: 임금 격차 확대
  summary: 다솜시의 남녀 임금 격차가 지난해 확대됐다.
  pages: [[1, 임금 통계, 다솜시의 남녀 임금 격차가 지난해 좁혀졌다., 여성 관리자가 늘어난 영향이다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the supplier is told as the customer
  title: Orla Wind orders 60 turbines
  summary: Orla Wind ordered 60 turbines from Castell.
  pages: [[2, Turbine deal, Castell has ordered 60 turbines from Orla Wind., Delivery starts in 2028.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: another university is credited in Korean
  title: 한결대, 인공 망막 개발
  summary: 한결대 연구팀이 빛을 감지하는 인공 망막을 개발했다.
  pages: [[2, 다시 보는 눈, 참솔대 연구팀이 빛을 감지하는 인공 망막을 개발했다., 한결대 교수는 의미 있는 성과라고 평가했다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a second Korean sentence that the page lacks
  title: 온새미항공, 전기 비행기 주문
  summary: 온새미항공이 전기 비행기 10대를 주문했다. 정부가 비용의 절반을 부담한다.
  pages: [[2, 전기로 나는 여객기, 온새미항공이 전기 비행기 10대를 주문했다., 제주 노선에 먼저 투입한다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a soft 404 that apologises
  title: Zephyr launches air taxi
  summary: Zephyr Group began air taxi flights across Keld for $20.
  link: "<html><head><title>Gazette</title></head><body><header><a href='/'>Gazette</a></header><main><h1>Sorry</h1><p>The article you requested does not exist or has been archived.</p></main></body></html>"
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a Korean soft 404 about the address
  title: 솔빛전자, 투명 스마트폰 출시
  summary: 솔빛전자가 투명 스마트폰을 250만 원에 출시했다.
  link: "<html><head><title>가제트 - 오류</title></head><body><div><h2>이용에 불편을 드려 죄송합니다</h2><p>방문하시려는 페이지의 주소가 잘못 입력되었거나 삭제되었습니다.</p></div></body></html>"
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a registration wall
  title: Wren Foods to shut 4 plants
  summary: Wren Foods will shut 4 plants and cut 1,800 jobs.
  link: "<html><body><article><h1>Wren Foods plans overhaul</h1><p>Wren Foods is preparing changes to its factories.</p><div class='barrier'><p>Create a free account to read the rest of this story.</p></div></article></body></html>"
  source: PARTIAL_VERIFICATION
  outcome: hold
- about: a dead link confirmed in passive English
  title: Pellam opens seed vault
  summary: The Pellam Institute opened a seed vault holding 2 million samples.
  link: 404
  pages: [[1, Seeds on ice, "A vault with 2 million seed samples was opened by the Pellam Institute on Monday.", It lies under a mountain.]]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
- about: a dead link and the town's other news
  title: 늘봄시, 전 시민에 로봇 지급
  summary: 늘봄시가 모든 시민에게 가사 로봇을 한 대씩 지급했다.
  link: 404
  pages: [[2, 늘봄시 벚꽃 축제, 늘봄시 벚꽃 축제에 시민 20만 명이 다녀갔다., 쓰레기는 작년보다 줄었다.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: potentially became will
  title: Algae fuel will cut airline emissions by 60%
  summary: Algae fuel will cut airline emissions by 60%, Marin Institute researchers said.
  pages: [[2, Green slime, "Algae fuel has the potential to cut airline emissions by 60%, Marin Institute researchers said.", It is still costly.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: might became a Korean fact
  title: 2050년 커피 재배지 50% 소멸
  summary: Agrowatch에 따르면 2050년까지 커피 재배지의 50%가 사라진다.
  pages: [[2, Coffee in trouble, "Some 50% of the land used for coffee might be lost by 2050, Agrowatch said.", New varieties would help.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: one village became the end of a trade in Korean
  title: 택배 기사 사라진다
  summary: 배송 로봇이 전국의 택배 기사를 모두 대체했다.
  event: {significance: 5}
  pages: [[2, 배송 로봇 첫걸음, 한 아파트 단지에서 배송 로봇 2대가 시범 운행을 시작했다., 계단은 아직 오르지 못한다.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: an official count told plainly
  title: Brevia's solar capacity passes 20 GW
  summary: Brevia's installed solar capacity has passed 20 GW, the grid operator said.
  event: {significance: 4}
  pages: [[1, Grid report, "Installed solar capacity in Brevia has passed 20 GW, the grid operator said on Tuesday.", It could double by 2032.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a Korean warning keeps its hedge
  title: 가뭄으로 댐 저수율 30% 아래 가능성
  summary: 수자원연구원은 가뭄이 이어지면 댐 저수율이 30% 아래로 떨어질 수 있다고 경고했다.
  pages: [[1, 마르는 댐, 가뭄이 계속될 경우 댐 저수율이 30% 밑으로 내려갈 수 있다고 수자원연구원이 14일 경고했다., 제한 급수도 검토된다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a page of last month with the crawl date
  title: 참솔군, 태양광 연금 지급
  summary: 참솔군이 주민에게 태양광 발전 수익을 연금으로 지급했다.
  pages: [[2, 햇빛이 연금으로, 참솔군이 주민에게 태양광 발전 수익을 연금으로 지급했다., 분기마다 준다., {day: "2026-03-20"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: an old figure is told as the latest
  title: Internet use at 64%
  summary: Currently 64% of adults in Ostra use the internet.
  pages: [[2, Who is online, "As of 2018, 64% of adults in Ostra used the internet.", The survey has not been repeated.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: two papers confirm a court's ruling
  title: Court halts Tarsk mine
  summary: A court has halted work on the Tarsk lithium mine.
  pages:
    - [3, Mine stopped, A court has halted work on the Tarsk lithium mine., Villagers cheered.]
    - [2, Judges side with herders, Work at the lithium mine in Tarsk was suspended by a court on Tuesday., The order lasts 180 days.]
    - [2, Setback for Brell, Brell Metals must stop building its Tarsk lithium mine after a court ruling., Its shares fell 9%.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
- about: others report a pilot where the signal has a count
  title: 해솔시, 무인 버스 200대 운행
  summary: 해솔시가 무인 버스 200대를 운행하고 있다.
  pages:
    - [3, 무인 버스 도시, 해솔시가 무인 버스 200대를 운행하고 있다., 놀라운 일이다.]
    - [1, 자율주행 현황, 해솔시는 현재 무인 버스 12대를 운행하고 있다., 노선은 두 개다.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: a Korean vague signal about a hospital
  title: 병원가에 AI 바람
  summary: 한 대형 병원이 진료 기록 작성에 AI를 도입했다.
  pages: [[2, 의사 대신 기록하는 AI, 온새미병원이 진료 기록 작성에 AI를 도입했다고 14일 밝혔다., 기록에 드는 시간은 45% 줄었다.]]
  vagueness: ENRICHABLE
  outcome: rewrite
- about: a trend in shared workshops
  title: Neighbours share tools
  summary: Neighbourhoods are increasingly setting up shared workshops.
  pages:
    - [2, The communal shed, Shared workshops are springing up in more and more neighbourhoods., Members bring their own projects.]
    - [2, Borrow a lathe, Community groups say that demand for shared workshop space keeps growing., Councils lend empty shops.]
    - [3, Sawdust and company, Local workshops open to all have become a fixture in many districts., Retirees run most of them.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
- about: a Korean blog confirmed by a daily in other words
  title: 다온항공, 국내선 전면 철수
  summary: 다온항공이 국내선 운항을 중단한다.
  event: {significance: 4}
  pages:
    - [4, 다온항공 소식, 다온항공이 국내선 운항을 중단한다., 마일리지는 어떻게 되나.]
    - [2, 다온항공 국제선만 남긴다, 다온항공은 오는 7월부터 국내선 운항을 모두 중단하기로 했다고 14일 밝혔다., 적자가 쌓인 탓이다.]
  quality: VERIFIED_CROSS_SOURCE
  outcome: rewrite
- about: a blog and a firm's rebuttal
  title: Glimmer to delete all user photos
  summary: Glimmer will delete all user photos in June.
  event: {significance: 5}
  pages:
    - [4, Back up now, Glimmer will delete all user photos in June., Tell everyone.]
    - [2, Your photos are safe, "A message claiming that Glimmer will delete all user photos in June is a hoax, the company said.", It first appeared last year.]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
