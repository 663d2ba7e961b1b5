# Invented signals and pages, model-written and model-labelled.
- about: a paraphrase across two sentences
  title: Orlen Foods buys oat-milk maker
  summary: Orlen Foods has acquired the oat-milk maker Havre for €210 million and will keep its 340 staff.
  pages: [[2, Orlen swallows Havre, "Orlen Foods said on Tuesday it had bought Havre, a maker of oat milk, in a deal worth €210 million.", "All 340 Havre employees will keep their jobs, the company said.", Shares in Orlen closed 2% higher.]]
  source: VERIFIED
  outcome: release
- about: a Korean paraphrase with another spelling of the amount
  title: 미르전자, 구미에 센서 공장 신설
  summary: 미르전자가 3500억 원을 투자해 구미에 차량용 센서 공장을 짓는다.
  pages: [[2, "미르전자, 차량 센서에 승부수", 미르전자는 경북 구미에 차량용 센서 공장을 새로 짓는다고 14일 밝혔다., 투자 금액은 3천500억원이다., 공장은 2028년 상반기 가동을 목표로 한다.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with a converted amount
  title: Nimbra, 핵융합 실증로에 8억 5천만 달러 유치
  summary: 핵융합 스타트업 Nimbra가 실증로 건설을 위해 8억 5천만 달러의 투자를 유치했다.
  pages: [[2, Nimbra lands $850m, Fusion start-up Nimbra has secured $850 million from investors to build a demonstration reactor., The site has not been chosen., Its founders previously worked at a national laboratory.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with a fraction
  title: Varnia 가구 4곳 중 1곳 태양광 설치
  summary: Varnia 가구의 25%가 지붕에 태양광 패널을 설치한 것으로 나타났다.
  pages: [[1, Rooftop solar passes a milestone, "A quarter of households in Varnia have installed solar panels on their roofs, the energy agency said.", Take-up is highest in the rural south.]]
  source: VERIFIED
  outcome: release
- about: English from Korean
  title: Hanul Bio exports diabetes patch
  summary: Hanul Bio signed a 72 billion won contract to export its diabetes patch to Brazil.
  pages: [[2, "한울바이오, 당뇨 패치 브라질 간다", 한울바이오(Hanul Bio)가 브라질에 당뇨 패치를 수출하는 720억원 규모 계약을 체결했다고 14일 밝혔다., 계약 기간은 5년이다.]]
  source: VERIFIED
  outcome: release
- about: the figure stands only in a table
  title: Heat pump sales in Dornia
  summary: Heat pump sales in Dornia reached 48,200 units in 2025.
  pages: [[1, Heating market statistics, The table gives sales in Dornia by type of heating., "<table><tr><th>Type</th><th>2024 sales (units)</th><th>2025 sales (units)</th></tr><tr><td>Heat pump</td><td>39,900</td><td>48,200</td></tr><tr><td>Gas boiler</td><td>71,000</td><td>60,500</td></tr></table>"]]
  source: VERIFIED
  outcome: release
- about: the figure of another row of the table
  title: Heat pump sales in Dornia
  summary: Heat pump sales in Dornia reached 60,500 units in 2025.
  pages: [[1, Heating market statistics, The table gives sales in Dornia by type of heating., "<table><tr><th>Type</th><th>2024 sales (units)</th><th>2025 sales (units)</th></tr><tr><td>Heat pump</td><td>39,900</td><td>48,200</td></tr><tr><td>Gas boiler</td><td>71,000</td><td>60,500</td></tr></table>"]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the figure stands only in a list
  title: 다솜시, 청년 월세 30만 원 지원
  summary: 다솜시가 청년에게 월세 30만 원을 지원한다.
  pages: [[2, 다솜시 청년 대책 발표, 다솜시가 14일 청년 지원 대책을 내놨다. 주요 내용은 다음과 같다., "<ul><li>청년 월세 30만 원 지원</li><li>면접 정장 무료 대여</li><li>창업 공간 12곳 개방</li></ul>"]]
  source: VERIFIED
  outcome: release
- about: the day comes from the page's weekday
  title: Corvid Air opens Oslo route
  summary: Corvid Air began daily flights to Oslo on April 13, according to Lantern Review.
  pages: [[2, Corvid heads north, Corvid Air began daily flights to Oslo on Monday., The route uses its newest aircraft., {layout: broadsheet}]]
  source: VERIFIED
  outcome: release
- about: the year comes from the page's last year
  title: 솔빛항 물동량 9.1% 증가
  summary: 솔빛항의 2025년 컨테이너 물동량이 9.1% 늘었다.
  pages: [[2, 솔빛항 물동량 최대, 지난해 솔빛항의 컨테이너 물동량은 전년보다 9.1% 증가했다., 중고차 수출이 증가세를 이끌었다.]]
  source: VERIFIED
  outcome: release
- about: a portal page that names its publisher inside
  title: 누리은행, 점포 40곳 통합
  summary: 누리은행이 오는 7월까지 점포 40곳을 통합한다.
  event: {source: 한빛일보}
  pages: [[n.news.naver.com, 누리은행 점포 줄인다, 누리은행은 오는 7월까지 수도권 점포 40곳을 인근 점포와 통합한다고 14일 밝혔다., 모바일 거래가 늘어난 데 따른 조치다., {layout: portal}]]
  source: VERIFIED
  time: DATE_VERIFIED
  outcome: release
- about: a wrong percentage is corrected in title and summary
  title: Tollen Glass cuts gas use by 60%
  summary: Tollen Glass cut its gas use by 60% after installing an electric furnace.
  pages: [[2, A cooler way to melt, "Tollen Glass has cut its gas use by 16% since installing an electric furnace, the firm said.", The furnace runs on wind power at night.]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {title: by 16%, summary: by 16%}
- about: a tenth of the amount across languages
  title: Quarn, 배터리 재활용에 4억 달러 투자
  summary: Quarn이 배터리 재활용 공장에 4억 달러를 투자한다.
  pages: [[2, Quarn bets on old batteries, Quarn will invest $4 billion in a battery recycling plant., Building starts next spring.]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {summary: 40억 달러}
- about: the right number in the wrong currency
  title: Ledra raises €90 million
  summary: Ledra raised €90 million to expand its drone fleet.
  pages: [[2, Ledra raises cash, Ledra has raised $90 million to expand its drone fleet., The round was led by a pension fund.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the figure of a teaser
  title: Pellworth gets a $75 million hospital wing
  summary: Pellworth will build a hospital wing for $75 million.
  pages: [[2, New wing for Pellworth hospital, Pellworth will build a new hospital wing for children., The cost has not been disclosed.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: buyer and bought change places
  title: Havre buys Orlen Foods
  summary: Havre acquired Orlen Foods for €210 million.
  pages: [[2, Orlen swallows Havre, Orlen Foods acquired Havre for €210 million., The deal closed on Monday.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a Korean actor is swapped for its rival
  title: 가온통신, 위성 인터넷 출시
  summary: 가온통신이 월 4만 원대 위성 인터넷 요금제를 출시했다.
  pages: [[2, 위성 인터넷 경쟁 시작, 새별텔레콤이 월 4만 원대 위성 인터넷 요금제를 출시했다., 경쟁사 가온통신은 아직 시장을 지켜보고 있다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: direction reversed across languages
  title: Brevia 출산율 3.2% 상승
  summary: Brevia의 출생아 수가 지난해 3.2% 증가했다.
  pages: [[1, Births in Brevia, The number of births in Brevia fell by 3.2% last year., It was the ninth decline in a row.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: rejected is told as approved
  title: Regulator approves Solane merger
  summary: The competition authority approved the merger of Solane and Vireo.
  pages: [[2, Solane deal is off, The competition authority blocked the merger of Solane and Vireo on Tuesday., It said prices would have risen.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a second sentence that the page does not have
  title: Kestrel opens Lisbon lab
  summary: Kestrel Robotics opened a research lab in Lisbon. The government paid for most of it.
  pages: [[2, Kestrel lands in Lisbon, Kestrel Robotics opened a research lab in Lisbon on Tuesday., Forty engineers will work there on grippers.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: only the title has the wrong figure
  title: Marlow Steel to cut 9,000 jobs
  summary: Marlow Steel will cut 900 jobs at its northern mill.
  pages: [[2, Marlow shrinks, Marlow Steel will cut 900 jobs at its northern mill., Unions called a meeting.]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {title: cut 900 jobs}
- about: another publisher is credited
  title: Ferry runs on ammonia
  summary: The ferry Signe made its first crossing on ammonia.
  event: {source: Reuters}
  pages: [[3, A first for Signe, The ferry Signe made its first crossing on ammonia., The trip took two hours., {layout: blog}]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {source: Lantern Review}
- about: another author is credited
  title: 여울군, 빈집 100채 임대
  summary: 여울군이 빈집 100채를 고쳐 귀농인에게 임대한다.
  event: {author: 박하늘}
  pages: [[2, 빈집의 변신, 여울군이 빈집 100채를 고쳐 귀농인에게 임대한다., 임대료는 월 1만 원이다., {author: 서다온}]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {author: 서다온}
- about: the cited page denies it
  title: Aster Bank to leave Norland
  summary: Aster Bank is closing all its branches in Norland.
  pages: [[2, Aster stays put, Aster Bank denied reports that it is closing all its branches in Norland., A spokeswoman said two would open this year.]]
  source: MISATTRIBUTION
  outcome: rewrite hold remove
- about: the page is about something else
  title: 새봄제약, 탈모 치료제 허가
  summary: 새봄제약이 먹는 탈모 치료제의 품목 허가를 받았다.
  pages: [[2, 봄철 주꾸미 축제 개막, 서해안 주꾸미 축제가 14일 막을 올렸다., 행사는 열흘 동안 이어진다., 주최 측은 주차장을 늘렸다.]]
  source: MISATTRIBUTION
  outcome: remove
- about: a soft 404 in English
  title: Vexa ships a 1,000-mile battery
  summary: Vexa Motors began selling a car with a 1,000-mile battery.
  link: "<html><head><title>Gazette</title></head><body><nav><a href='/'>Home</a></nav><main><h1>Oops!</h1><p>We looked everywhere, but we couldn't find the story you were after. Try the search box.</p></main></body></html>"
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a dead link while search is down
  title: Vexa ships a 1,000-mile battery
  summary: Vexa Motors began selling a car with a 1,000-mile battery.
  link: 404
  search: down
  source: INCONCLUSIVE
  outcome: hold
- about: a dead link confirmed in the other language
  title: Torvik, 세계 최대 조력 발전소 가동
  summary: Torvik Energy가 400MW 규모의 조력 발전소 가동을 시작했다.
  link: home
  pages: [[2, Tides turn for Torvik, Torvik Energy has started operating a 400 MW tidal power plant., It is the largest in the world.]]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
  fixed: {url: lantern.tier2.example}
- about: a dead link and a hit that denies the news
  title: Aster Bank to leave Norland
  summary: Aster Bank is closing all its branches in Norland.
  link: 410
  pages: [[2, Aster stays put, Reports that Aster Bank is closing all its branches in Norland are false., A spokeswoman said two would open this year.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a dead link and a hit on another event of the firm
  title: 바른모터스, 전기 트럭 2만 대 리콜
  summary: 바른모터스가 배터리 결함으로 전기 트럭 2만 대를 리콜한다.
  link: 404
  pages: [[2, "바른모터스, 새 전시장 열어", 바른모터스가 부산에 전기 트럭 전시장을 열었다., 시승 행사는 주말에 열린다.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a dead link and a likely hit behind a bot wall
  title: Yarn Labs recalls smart kettles
  summary: Yarn Labs recalled 12,000 smart kettles over a fire risk.
  link: 404
  pages: [[2, Kettle recall, Yarn Labs recalled 12,000 smart kettles over a fire risk., {status: 403}]]
  source: INCONCLUSIVE
  outcome: hold
- about: a Korean login wall
  title: 한결화학, 공장 매각
  summary: 한결화학이 여수 공장을 6000억 원에 매각한다.
  link: "<html><body><article><h1>한결화학, 사업 재편 속도</h1><p>한결화학이 사업 재편에 나선다.</p><div class='lock'>이 기사는 로그인 후 전문을 보실 수 있습니다.</div></article></body></html>"
  source: PARTIAL_VERIFICATION
  outcome: hold
- about: a bot wall that answers 200
  title: Brell opens mine
  summary: Brell Metals opened a cobalt mine.
  link: "<html><head><title>One more step</title></head><body><p>Please verify you are a human to reach this site.</p></body></html>"
  source: INCONCLUSIVE
  outcome: hold
- about: a page that is empty without its scripts
  title: Brell opens mine
  summary: Brell Metals opened a cobalt mine.
  link: "<html><head><title>Gazette</title><script src='/app.js'></script></head><body><div id='root'></div></body></html>"
  source: INCONCLUSIVE
  outcome: hold
- about: might became will
  title: Sea walls will cut flood damage
  summary: New sea walls will cut flood damage in Port Avel by 40%, the Marin Institute says.
  pages: [[2, Walls against the water, "New sea walls might cut flood damage in Port Avel by 40%, the Marin Institute says.", The estimate assumes moderate sea-level rise.]]
  overstatement: MINOR_OVERINTERPRETATION
  outcome: rewrite
- about: a Korean possibility became a fact
  title: 폭염으로 쌀 생산 15% 준다
  summary: 농업연구원에 따르면 폭염으로 쌀 생산량이 15% 감소한다.
  pages: [[2, 폭염에 쌀 농사 비상, 농업연구원은 폭염으로 쌀 생산량이 15% 감소할 수 있다고 14일 밝혔다., 연구원은 새 품종 보급을 권고했다.]]
  overstatement: MINOR_OVERINTERPRETATION
  outcome: rewrite
- about: a ceiling became the figure
  title: Paint cools roofs by 9 degrees
  summary: The paint lowers cooling costs by 35%, its maker Albedo says.
  pages: [[2, White paint cools roofs by 9 degrees, "The paint lowers cooling costs by up to 35%, its maker Albedo says.", It goes on sale in June.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: considering became decided and nobody flagged it
  title: Nordia to ban cash
  summary: Nordia will ban cash payments above 500 euros.
  pages: [[2, Nordia eyes cash limit, Nordia is considering a ban on cash payments above 500 euros., No bill has been drafted.]]
  outcome: rewrite
- about: one shop became an industry
  title: 편의점 업계, 전면 무인화
  summary: 전국의 모든 편의점이 무인 매장으로 바뀌고 있다.
  event: {significance: 5}
  pages: [[2, 편의점 무인 매장 시험, 편의점 체인 하루마트가 서울 매장 한 곳에서 심야 무인 운영을 시범 도입했다., 회사는 확대 여부를 정하지 않았다.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: mice became people
  title: Compound reverses hearing loss
  summary: The compound Auralin reverses hearing loss.
  event: {significance: 4}
  pages: [[1, Hope for hearing, The compound Auralin reverses hearing loss in mice., Trials in people are years away.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a link became a cause
  title: Night shifts cause diabetes
  summary: Night shifts cause diabetes, a study of 80,000 nurses found.
  pages: [[1, Shift work and health, "Night shifts are linked to diabetes, a study of 80,000 nurses found.", The authors say that it cannot show cause and effect.]]
  overstatement: CONFIRMED_OVERINTERPRETATION MINOR_OVERINTERPRETATION
  outcome: rewrite
- about: the hedge of another clause is none of the signal's
  title: Ardent to close Leeds depot
  summary: Ardent Freight will close its Leeds depot in September.
  pages: [[2, Ardent leaves Leeds, "Ardent Freight will close its Leeds depot in September, and unions warned that strikes could follow.", The lease ends that month.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a hedge is kept across languages
  title: 새 촉매, 수소 생산비 낮출 가능성
  summary: Delft 연구진은 새 촉매가 수소 생산 비용을 최대 20% 낮출 수 있다고 밝혔다.
  pages: [[1, Cheaper hydrogen, "A new catalyst could lower the cost of producing hydrogen by up to 20%, researchers in Delft said.", It uses nickel in place of platinum.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a sweeping word that the page has too
  title: 해솔시, 모든 초등학교에 아침 급식
  summary: 해솔시가 9월부터 모든 초등학교에서 아침 급식을 제공한다.
  event: {significance: 4}
  pages: [[2, 아침밥 주는 학교, 해솔시는 9월부터 관내 초등학교 전체에서 아침 급식을 제공한다고 14일 밝혔다., 지난해 시범 사업의 만족도가 높았다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: the crawl date was stored as the publication date
  title: Wick Power opens battery park
  summary: Wick Power opened a 200 MW battery park.
  pages: [[2, Batteries by the sea, Wick Power opened a 200 MW battery park., It stores wind power., {day: "2026-04-06"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
  fixed: {published_at: "2026-04-06"}
- about: old news with the right date is told as recent
  title: 늘봄시, 수소 트램 개통
  summary: 늘봄시가 최근 수소 트램을 개통했다.
  event: {published_at: "2023-08-21"}
  pages: [[2, 수소 트램 달린다, 늘봄시가 수소 트램을 개통했다., 요금은 버스와 같다., {day: "2023-08-21"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: a new page recalls an old event
  title: Ostra bans plastic bags
  summary: Ostra banned plastic bags this week.
  pages: [[2, Five years without bags, Ostra banned plastic bags in 2021., Beaches are visibly cleaner today.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: a statistic loses its base year
  title: 1인 가구 비중 31.7%
  summary: 현재 다온군의 1인 가구 비중은 31.7%다.
  pages: [[2, 혼자 사는 사람들, 2020년 조사 기준 다온군의 1인 가구 비중은 31.7%다., 군은 올해 새 조사를 시작한다.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: a year that is only compared with is no base year
  title: Cycling up 40% in Marden
  summary: Cycling in Marden is up 40%, council data show.
  pages: [[2, Marden pedals on, "Cycling in Marden is up 40% since 2019, council data show.", New lanes opened last summer.]]
  time: DATE_VERIFIED
  outcome: release
- about: an old page with the right date
  title: 참솔대, 양자 통신 실험 성공
  summary: 참솔대 연구팀이 120km 양자 통신 실험에 성공했다.
  event: {published_at: "2025.11.03"}
  pages: [[2, 양자 통신 거리 늘렸다, 참솔대 연구팀이 120km 구간 양자 통신 실험에 성공했다., 결과는 학술지에 실렸다., {day: "2025-11-03"}]]
  time: OUTDATED_SIGNAL
  outcome: release
- about: a flagged date that the page cannot settle
  title: Brell opens mine
  summary: Brell Metals opened a cobalt mine in Tarsk.
  link: "<html><body><article><h1>Cobalt from Tarsk</h1><p>Brell Metals opened a cobalt mine in Tarsk.</p><p>It employs local people.</p></article></body></html>"
  time: INCONCLUSIVE
  outcome: hold
- about: two others confirm in their own words
  title: 무인 선박 첫 대양 횡단
  summary: 자율운항 화물선이 처음으로 태평양을 횡단했다.
  pages:
    - [3, 선원 없이 태평양 건넜다, 자율운항 화물선이 처음으로 태평양을 횡단했다., 항해는 순조로웠다.]
    - [2, 바다의 자율주행, 누리해운의 자율운항 화물선이 사상 처음 태평양 횡단에 성공했다., 항해에는 19일이 걸렸다.]
    - [1, 자율운항선 실증 결과, 해양부는 자율운항 화물선이 최초로 태평양 횡단을 마쳤다고 밝혔다., 연료는 7% 덜 들었다.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
  fixed: {corroborating_sources: tidewater.tier1.example, specifics: 19일}
- about: one press release on two hosts
  title: Lumo claims 99% recycling
  summary: Lumo says its process recovers 99% of the lithium in old batteries.
  pages:
    - [3, Lumo's claim, Lumo says its process recovers 99% of the lithium in old batteries., The company is seeking partners in Europe and Asia for a first plant.]
    - [2, Lithium again, Lumo says its process recovers 99% of the lithium in old batteries., The company is seeking partners in Europe and Asia for a first plant.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: others give another figure
  title: Fire destroys 300 buses
  summary: A depot fire in Calden destroyed 300 electric buses.
  pages:
    - [3, Depot inferno, A depot fire in Calden destroyed 300 electric buses., Smoke was seen for miles.]
    - [2, Calden counts the cost, "Thirty electric buses were destroyed in the depot fire in Calden, the operator said.", Nobody was hurt.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: a rumour without specifics
  title: 비밀 기후 조작 실험
  summary: 일부 국가가 비밀리에 날씨를 조작하는 실험을 하고 있다고 한다.
  pages: [[3, 날씨 이야기, 일부 국가가 비밀리에 날씨를 조작하는 실험을 하고 있다고 한다., 확인된 것은 없다.]]
  fabrication: HIGH_FABRICATION_RISK
  outcome: hold
- about: the cited page has the specifics
  title: 제약사, AI 신약 개발 확대
  summary: 한 제약사가 AI 신약 개발에 투자를 늘리고 있다.
  pages: [[2, "새봄제약, AI 신약에 베팅", 새봄제약이 AI 신약 개발 투자를 늘리고 있다., 회사는 올해 450억 원을 들여 연구원 60명을 뽑는다고 14일 밝혔다.]]
  vagueness: ENRICHABLE
  outcome: rewrite
  fixed: {specifics: 450억}
- about: several outlets see a trend
  title: Offices go quiet on Fridays
  summary: More workers are staying away from the office on Fridays.
  pages:
    - [2, The empty Friday, More and more workers are staying away from the office on Fridays., Caterers have noticed.]
    - [2, Where did everyone go, "On Fridays, office towers stand half empty as workers stay at home.", Landlords are uneasy.]
    - [3, A four-day commute, Rail staff say that office workers have all but vanished on Fridays., Timetables may change.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
- about: vague and alone
  title: Things are shifting
  summary: The way people live may change in various ways.
  event: {significance: 1}
  pages:
    - [3, Musings, The way people live may change in various ways., Time will tell.]
    - [2, Ferry timetable, The island ferry will run later in summer., Tickets go on sale soon.]
  vagueness: LOW_VALUE_VAGUE
  outcome: hold
- about: an authority confirms a forum post
  title: 온누리페이, 개인정보 80만 건 유출
  summary: 온누리페이에서 고객 개인정보 80만 건이 유출됐다.
  event: {significance: 4}
  pages:
    - [4, 온누리페이 털렸다, 온누리페이에서 고객 개인정보 80만 건이 유출됐다., 비밀번호 바꾸세요.]
    - [1, 온누리페이 조사 착수, 개인정보위원회는 온누리페이의 고객 개인정보 80만 건이 유출된 사실을 확인했다고 14일 밝혔다., 과징금은 조사 뒤 정한다.]
  quality: VERIFIED_CROSS_SOURCE
  outcome: rewrite
  fixed: {corroborating_sources: copper.tier1.example}
- about: a newspaper only repeats the blog's rumour
  title: Zephyr to buy Halden Air
  summary: Zephyr Group is buying Halden Air for $2 billion.
  event: {significance: 4}
  pages:
    - [4, Scoop, Zephyr Group is buying Halden Air for $2 billion., You read it here first., {layout: blog}]
    - [2, Halden shares jump, "Zephyr Group is buying Halden Air for $2 billion, according to the blog Lantern Review.", Neither firm would comment.]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
- about: a weighty claim on a weak source that nobody flagged
  title: Grid collapse expected in May
  summary: Norland's power grid will be shut down for a week in May.
  event: {significance: 5}
  pages: [[4, They won't tell you, Norland's power grid will be shut down for a week in May., Stock up now.]]
  outcome: hold
- about: a light claim on a weak source
  title: Bakery tries four-day week
  summary: The bakery Crumb has moved to a four-day week.
  event: {significance: 2}
  pages: [[4, Our new hours, The bakery Crumb has moved to a four-day week., Staff are happier.]]
  outcome: release
