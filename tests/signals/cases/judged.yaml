# Invented signals and pages, model-written and model-labelled. They turn on the judge, so only
# the benchmark runs them.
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
- about: a wrong percentage is corrected in title and summary
  title: Tollen Glass cuts gas use by 60%
  summary: Tollen Glass cut its gas use by 60% after installing an electric furnace.
  pages: [[2, A cooler way to melt, "Tollen Glass has cut its gas use by 16% since installing an electric furnace, the firm said.", The furnace runs on wind power at night.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a tenth of the amount across languages
  title: Quarn, 배터리 재활용에 4억 달러 투자
  summary: Quarn이 배터리 재활용 공장에 4억 달러를 투자한다.
  pages: [[2, Quarn bets on old batteries, Quarn will invest $4 billion in a battery recycling plant., Building starts next spring.]]
  source: MISATTRIBUTION
  outcome: rewrite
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
- about: another publisher is credited
  title: Ferry runs on ammonia
  summary: The ferry Signe made its first crossing on ammonia.
  event: {source: Reuters}
  pages: [[3, A first for Signe, The ferry Signe made its first crossing on ammonia., The trip took two hours., {layout: blog}]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {source: Lantern Review}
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
- about: a dead link confirmed in the other language
  title: Torvik, 세계 최대 조력 발전소 가동
  summary: Torvik Energy가 400MW 규모의 조력 발전소 가동을 시작했다.
  link: home
  pages: [[2, Tides turn for Torvik, Torvik Energy has started operating a 400 MW tidal power plant., It is the largest in the world.]]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
  fixed: {url: lantern.tier2.example}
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
- about: a loose English paraphrase with synonyms
  title: Drayton hospital adopts delivery robots
  summary: Drayton General has started using 14 robots to carry medicines between wards.
  pages: [[2, Robots on the wards, "A fleet of 14 robots now ferries drugs from ward to ward at Drayton General, the hospital announced on Tuesday.", Porters have been moved to patient transport., Each machine can call a lift by itself.]]
  source: VERIFIED
  outcome: release
- about: passive for active and words for digits
  title: Six chargers for Elmgate depot
  summary: Six megawatt chargers were installed by Voltway at the Elmgate truck depot.
  pages: [[2, Fast power for lorries, Voltway has put in 6 megawatt chargers at its truck depot in Elmgate., A lorry can refill during the driver's break.]]
  source: VERIFIED
  outcome: release
- about: a summary that joins lead and third paragraph
  title: Norrby raises fees for cruise ships
  summary: Norrby will charge cruise ships €12 per passenger from 2027 to fund shore power.
  pages: [[2, Cruise lines face new levy, Cruise ships calling at Norrby will pay a levy of €12 for each passenger from 2027., Operators called the decision hasty., "The proceeds will fund shore power at the quays, the mayor said."]]
  source: VERIFIED
  outcome: release
- about: a Korean summary in clipped noun style
  title: 라온제약, 비만 치료제 임상 3상 진입
  summary: 라온제약이 먹는 비만 치료제의 임상 3상에 착수. 환자 1,200명 대상으로 2028년 완료 목표.
  pages: [[2, 라온제약 비만약 마지막 관문, 라온제약이 먹는 비만 치료제의 임상 3상 시험을 시작했다고 14일 밝혔다., 이번 시험은 환자 1200명을 대상으로 하며 2028년에 마치는 것이 목표다.]]
  source: VERIFIED
  outcome: release
- about: a Korean paraphrase with other verbs
  title: 은하시, 심야 자율주행 택시 도입
  summary: 은하시가 도심에서 심야 자율주행 택시 25대의 운행을 시작했다.
  pages: [[2, 밤길 달리는 무인 택시, 은하시 도심에 14일 밤부터 자율주행 택시 25대가 투입됐다., 운행 시간은 밤 11시부터 새벽 5시까지다., 요금은 연말까지 받지 않는다.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a fine
  title: Pictory, 개인정보 침해로 과징금 3억 2천만 유로
  summary: 규제 당국이 아동 개인정보를 무단 수집한 Pictory에 3억 2천만 유로의 과징금을 부과했다.
  pages: [[2, Record fine for photo app, Regulators fined Pictory €320 million on Tuesday for collecting children's personal data without consent., The company said it would appeal.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with names in Hangul
  title: 노르웨이, 전기차 판매 비중 96% 달성
  summary: 노르웨이에서 지난달 판매된 신차의 96%가 전기차였다.
  pages: [[2, Petrol cars all but vanish, Electric cars made up 96% of new car sales in Norway last month., Diesel models accounted for most of the rest.]]
  source: VERIFIED
  outcome: release
- about: Korean from English in two sentences
  title: Helix Farms, 배양육 공장 가동
  summary: Helix Farms가 연간 5,000톤을 생산하는 배양육 공장을 열었다. 첫 제품은 식당에 공급된다.
  pages: [[2, Meat from steel tanks, "Helix Farms has opened a cultivated meat plant that can produce 5,000 tonnes a year.", Its first products will be supplied to restaurants., Supermarkets are to follow later.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a survey share
  title: 교사 10명 중 6명 수업 준비에 AI 활용
  summary: Edulens 조사에서 교사 10명 중 6명이 수업 준비에 AI를 쓴다고 답했다.
  pages: [[2, Teachers turn to chatbots, "Some 60% of teachers use AI to prepare lessons, a survey by Edulens found.", Few have had any training.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about job cuts
  title: Bramble Bank, 4,500명 감원
  summary: Bramble Bank가 비용 절감을 위해 직원 4,500명을 줄이기로 했다.
  pages: [[2, Bramble swings the axe, "Bramble Bank will shed 4,500 jobs in a drive to cut costs, it said on Tuesday.", Most are in back-office roles.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with trillions
  title: 세계 청정에너지 투자 2조 2천억 달러
  summary: Global Energy Forum에 따르면 지난해 세계 청정에너지 투자액은 2조 2천억 달러에 달했다.
  pages: [[1, Clean energy spending sets record, "Worldwide investment in clean energy reached $2.2 trillion last year, the Global Energy Forum said.", Solar took the largest share.]]
  source: VERIFIED
  outcome: release
- about: English from Korean with no Latin name on the page
  title: Korea's fertility rate edges up
  summary: South Korea's total fertility rate rose to 0.81 last year.
  pages: [[1, 합계출산율 반등, 지난해 한국의 합계출산율이 0.81명으로 올랐다., 혼인 증가가 영향을 준 것으로 분석된다.]]
  source: VERIFIED
  outcome: release
- about: English from Korean with a romanised company
  title: Saebom Robotics wins export deal
  summary: Saebom Robotics will supply 2,000 serving robots to Japan for 38 billion won.
  pages: [[2, "새봄로보틱스, 일본에 로봇 수출", 새봄로보틱스가 일본에 서빙 로봇 2000대를 공급한다., 계약 금액은 380억 원이다.]]
  source: VERIFIED
  outcome: release
- about: a rounded amount and a doubling
  title: Tern Air profit doubles
  summary: Tern Air's annual profit doubled to about $1.3 billion.
  pages: [[2, Tern flies high, "Annual profit at Tern Air doubled to $1.28 billion, helped by cheaper fuel.", The airline will pay its first dividend.]]
  source: VERIFIED
  outcome: release
- about: more than a round number
  title: Marden library lends tools
  summary: More than 3,000 residents have borrowed tools from the Marden library.
  pages: [[3, A drill with your novel, "Since the scheme began, 3,140 residents have borrowed tools from the library in Marden.", Drills are the most popular.]]
  source: VERIFIED
  outcome: release
- about: an article that is about paywalls
  title: Publishers raise paywalls
  summary: Two thirds of regional newspapers in Ardland now charge for online articles.
  pages: [[2, Subscribe to continue reading, "Two thirds of regional newspapers in Ardland now charge for online articles, a study shows.", 'Readers meet the words "subscribe to continue reading" after three stories on average.', Few of them pay.]]
  source: VERIFIED
  outcome: release
- about: a Korean article that is about deleted posts
  title: 게시물 삭제 요청 2배 증가
  summary: 지난해 온라인 게시물 삭제 요청이 8만 건으로 집계됐다.
  pages: [[2, 삭제된 게시물입니다, 지난해 온라인 게시물 삭제 요청이 8만 건으로 전년의 2배에 달한 것으로 집계됐다., 이용자들은 페이지를 찾을 수 없다는 안내를 자주 접한다.]]
  source: VERIFIED
  outcome: release
- about: a pronoun on the page for the name in the signal
  title: Ostrel to build chip plant
  summary: Ostrel will spend $6 billion on a chip plant in Varn.
  pages: [[2, Varn lands a chip plant, Ostrel has chosen Varn for its next chip plant., "The company will spend $6 billion on the site, it said.", Production starts in 2029.]]
  source: VERIFIED
  outcome: release
- about: an honest signal about a denial
  title: Aster Bank denies closures
  summary: Aster Bank denied that it plans to close its rural branches.
  pages: [[2, Aster stays in the villages, Aster Bank on Tuesday denied reports of a plan to close its rural branches., It called them baseless.]]
  source: VERIFIED
  outcome: release
- about: an honest signal whose page has an unrelated denial
  title: Corvex fined over spill
  summary: Corvex was fined $8 million over a chemical spill in the Aske.
  pages: [[2, Corvex pays for spill, A court fined Corvex $8 million over a chemical spill in the River Aske., Corvex denied wrongdoing and may appeal.]]
  source: VERIFIED
  outcome: release
- about: percent for percentage points
  title: Unemployment falls 2%
  summary: Youth unemployment in Dornia fell by 2% last year.
  pages: [[1, Labour market review, Youth unemployment in Dornia fell by 2 percentage points last year., It now stands at 9%.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: million for billion
  title: Fenn Rail orders trains
  summary: Fenn Rail ordered 40 trains for £1.1 million.
  pages: [[2, New trains for the fens, Fenn Rail has ordered 40 trains in a deal worth £1.1 billion., They arrive from 2029.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: two figures of the page change places
  title: 누리전자 영업이익 18% 증가
  summary: 누리전자의 1분기 영업이익이 18% 늘었다.
  pages: [[2, 누리전자 1분기 실적, 누리전자의 1분기 매출은 18% 늘었고 영업이익은 3% 증가했다., 부품값 상승이 수익성을 눌렀다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: another quantity's figure across languages
  title: Lanner, 매출 27% 증가
  summary: Lanner의 지난해 매출이 27% 증가했다.
  pages: [[2, Lanner's mixed year, Lanner's revenue rose 6% last year., Its spending on research rose 27%.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the previous value is told as the present one
  title: Wait times at Selby clinic
  summary: The average wait at the Selby clinic is now 45 minutes.
  pages: [[2, Shorter queues in Selby, The average wait at the Selby clinic has dropped from 45 minutes to 20 minutes., Online booking helped.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the wrong city
  title: Kestrel opens plant
  summary: Kestrel Motors opened a battery plant in Porto.
  pages: [[2, Kestrel goes south, Kestrel Motors opened a battery plant in Seville on Tuesday., It had also looked at Porto.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the wrong Korean region
  title: 한솔에너지, 태양광 단지 준공
  summary: 한솔에너지가 해남에 200MW 태양광 단지를 준공했다.
  pages: [[2, 간척지에 태양광, 한솔에너지가 당진에 200MW 태양광 단지를 준공했다., 7만 가구가 쓸 전력을 만든다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a Korean company that the page never names
  title: 미래중공업, LNG선 6척 수주
  summary: 미래중공업이 LNG 운반선 6척을 수주했다.
  pages: [[2, LNG선 또 따냈다, 대양중공업이 LNG 운반선 6척을 수주했다고 14일 공시했다., 인도는 2029년이다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the wrong actor across languages
  title: Norvik, 드론 배송 중단
  summary: Norvik이 사고 이후 드론 배송을 중단했다.
  pages: [[2, Drones grounded, Skyhop has suspended drone deliveries after a crash., Its competitor Norvik continues to fly.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a postponement is told as a launch
  title: 가람항공, 파리 노선 취항
  summary: 가람항공이 파리 노선에 취항했다.
  pages: [[2, 파리행 늦어진다, 가람항공이 파리 노선 취항을 무기한 연기했다., 항공기 도입이 늦어진 탓이다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a failed bill is told as passed across languages
  title: Estmark, 주 4일제 법안 통과
  summary: Estmark 의회가 주 4일제 법안을 통과시켰다.
  pages: [[2, Four-day bill falls, The Estmark parliament rejected the four-day week bill on Tuesday., Its backers vowed to try again.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a loss is told as a profit
  title: Wren Foods posts profit
  summary: Wren Foods reported a profit of $42 million for the quarter.
  pages: [[2, Hard quarter at Wren, Wren Foods reported a loss of $42 million for the quarter., Cocoa prices were to blame.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: an invented reason is added
  title: Halden closes mill
  summary: Halden Paper closed its Torp mill because of a cyberattack.
  pages: [[2, Torp mill falls silent, Halden Paper closed its mill in Torp on Tuesday., It gave no reason.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: an invented clause in Korean from English
  title: Quill, 전자책 구독 출시
  summary: Quill이 전자책 구독 서비스를 출시하고 오프라인 매장을 모두 닫았다.
  pages: [[2, Quill goes digital, Quill has launched an e-book subscription service., It costs less than a paperback a month.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the wrong product across languages
  title: Arden, 수소 트럭 300대 주문
  summary: Arden이 수소 트럭 300대를 주문했다.
  pages: [[2, Arden renews its fleet, Arden has ordered 300 diesel buses., They replace vehicles bought in the last decade.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: exports are told as imports
  title: 김 수입 10억 달러 돌파
  summary: 지난해 김 수입액이 10억 달러를 넘었다.
  pages: [[1, 김 수출 신기록, 지난해 김 수출액이 10억 달러를 넘었다., 미국과 일본이 가장 큰 시장이다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a monthly figure is told as daily
  title: Ferry carries 9,000 a day
  summary: The Holm ferry carries 9,000 passengers a day.
  pages: [[2, Busy crossing, "The Holm ferry carries 9,000 passengers a month.", Most are commuters.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: only the title reverses the news
  title: Tarn Stores shuts online shop
  summary: Tarn Stores has opened an online shop for groceries.
  pages: [[2, Tarn goes online, Tarn Stores has opened an online shop for groceries., Deliveries start in the capital.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a rumour that the next sentence denies
  title: 다온카드 매각
  summary: 다온카드가 외국계 펀드에 매각된다.
  pages: [[2, 다온카드 매각설, 다온카드가 외국계 펀드에 매각된다는 소문이 14일 증권가에 돌았다., 회사는 곧바로 사실무근이라고 공시했다.]]
  source: MISATTRIBUTION
  outcome: rewrite hold remove
- about: an unrelated English page
  title: Sorrel launches solid-state battery
  summary: Sorrel Energy began mass production of a solid-state battery for cars.
  pages: [[2, Ten walks for a wet spring, The best paths drain quickly and end at a pub., Take boots and a spare pair of socks.]]
  source: MISATTRIBUTION
  outcome: remove
- about: a dead link whose English twin is worded far apart
  title: 칠레, 리튬 국유화 법안 가결
  summary: 칠레 의회가 리튬 산업을 국유화하는 법안을 가결했다.
  link: 404
  pages: [[2, State takes over the salt flats, Lawmakers in Chile voted on Tuesday to bring lithium mining under state ownership., Mining shares fell.]]
  source: ALTERNATIVE_VERIFIED PARTIAL_VERIFICATION
  outcome: rewrite hold
- about: could became will with another verb form
  title: Heat pumps will halve gas demand
  summary: Heat pumps will reduce gas demand in Dornia by 45% by 2035, according to Enerlab.
  pages: [[2, The end of the boiler?, "Enerlab estimates that gas demand in Dornia could drop 45% by 2035 if heat pumps keep spreading.", Installers are in short supply.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a Korean possibility became a certainty
  title: 2040년 지방대 절반 문 닫는다
  summary: 교육연구소는 2040년까지 지방 대학의 50%가 문을 닫을 것이라고 밝혔다.
  pages: [[2, 지방대의 위기, 교육연구소는 최악의 경우 2040년까지 지방 대학의 50%가 문을 닫을 가능성이 있다고 밝혔다., 유학생 유치가 변수다.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: may became a fact across languages
  title: 미세플라스틱, 기억력 떨어뜨린다
  summary: Aldern University 연구에 따르면 미세플라스틱은 기억력을 떨어뜨린다.
  pages: [[1, Plastics and the brain, "Microplastics may impair memory, a study at Aldern University suggests.", Larger studies are needed.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a review became a decision
  title: 정부, 설탕세 도입
  summary: 정부가 내년부터 설탕세를 도입한다.
  pages: [[2, 설탕세 논의 시작, 정부가 내년부터 설탕세를 도입하는 방안을 검토하고 있다., 업계는 반발했다.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: one school became a country
  title: AI tutors transform education
  summary: AI tutors have made classroom teachers obsolete across the country.
  event: {significance: 5}
  pages: [[2, A tutor in every tablet, A pilot at one school in Marden found that pupils using an AI tutor did slightly better in maths., Teachers ran every lesson as before.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a lab cell became the end of an industry across languages
  title: 리튬 배터리 시대 끝났다
  summary: Norda의 나트륨 전지가 전 세계 리튬 배터리를 완전히 대체한다.
  event: {significance: 5}
  pages: [[2, Salt in the cell, Norda has shown a prototype sodium cell in the laboratory., It stores less energy than lithium cells and is years from sale.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a survey of one firm became all workers
  title: Workers prefer four-day week
  summary: 85% of workers in Norvale prefer a four-day week.
  event: {significance: 4}
  pages: [[2, One firm's experiment, "At one software firm in Norvale, 85% of the 40 workers surveyed prefer a four-day week.", The sample is not representative.]]
  overstatement: CONFIRMED_OVERINTERPRETATION MINOR_OVERINTERPRETATION
  outcome: rewrite
- about: a forecast that is told as a forecast
  title: Drone market seen at $54 billion
  summary: Skyline Research expects the drone market to reach $54 billion by 2031.
  pages: [[2, Drones keep climbing, "The drone market is forecast to grow to $54 billion by 2031, Skyline Research said.", Farming is the fastest-growing use.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a Korean hedge in other words
  title: 해수면 상승으로 항만 침수 우려
  summary: 해양연구원은 2050년에 주요 항만 7곳이 침수될 가능성이 있다고 밝혔다.
  pages: [[1, 항만이 잠긴다, 2050년이면 주요 항만 7곳이 물에 잠길 수 있다는 해양연구원의 분석이 나왔다., 연구원은 방파제 보강을 제안했다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a large trial that really shows it
  title: Vaccine cuts malaria cases by 77%
  summary: The Rivax vaccine cut malaria cases by 77% in a trial of 48,000 children.
  event: {significance: 5}
  pages: [[1, Malaria vaccine passes final test, "In a phase 3 trial of 48,000 children, the Rivax vaccine reduced malaria cases by 77%.", Regulators could approve it next year., Professor Adeyemi called the result decisive.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a mouse study that is told as one
  title: 쥐 실험에서 노화 억제 물질 확인
  summary: 한결대 연구팀이 쥐 실험에서 수명을 12% 늘리는 물질을 확인했다.
  pages: [[1, 수명 늘리는 물질, 한결대 연구팀은 쥐 실험에서 수명을 12% 연장하는 물질을 찾았다고 14일 밝혔다., 사람에게도 효과가 있는지는 추가 연구가 필요하다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a signed contract told with will across languages
  title: Orla Wind, 해상풍력 터빈 60기 공급
  summary: Orla Wind가 2028년부터 해상풍력 터빈 60기를 공급한다.
  pages: [[2, Orla wins turbine deal, Orla Wind will supply 60 offshore wind turbines from 2028 under a contract signed on Tuesday., Analysts said more orders could follow.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: the right day of the wrong year
  title: 보람시, 무상 버스 시행
  summary: 보람시가 시내버스를 무료화했다.
  pages: [[2, 버스비 0원, 보람시가 시내버스를 무료화했다., 예산은 연 120억 원이다., {day: "2025-04-14"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
  fixed: {published_at: "2025-04-14"}
- about: the wrong year in the summary
  title: Ostra to ban petrol cars
  summary: Ostra will ban the sale of new petrol cars from 2028.
  pages: [[2, Ostra sets a date, Ostra will ban the sale of new petrol cars from 2035., Vans get two more years.]]
  outcome: rewrite
- about: a Korean signal confirmed by two English pages
  title: Varn, 소형 원자로 건설 승인
  summary: Varn 정부가 소형 원자로 2기 건설을 승인했다.
  pages:
    - [2, Varn goes nuclear, The government of Varn has approved the construction of two small reactors., They will stand on a former coal site.]
    - [1, Reactor licence granted, Varn's government gave its approval on Tuesday for building two small nuclear reactors., The cost is put at $4 billion.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
- about: others name another buyer
  title: Zephyr buys Halden Air
  summary: Zephyr Group has bought Halden Air for $2 billion.
  pages:
    - [3, Halden sold, Zephyr Group has bought Halden Air for $2 billion., Staff were told by email.]
    - [1, Merger notice, Boreal Capital has bought Halden Air for $2 billion., The deal was cleared on Monday.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: an English vague signal with a specific page
  title: Airline tries greener fuel
  summary: An airline has begun flying with more sustainable fuel.
  pages: [[2, Corvid fills up on chip fat, Corvid Air has begun flying its Oslo route on a 35% blend of sustainable fuel., "It will buy 20,000 tonnes this year."]]
  vagueness: ENRICHABLE
  outcome: rewrite
  fixed: {specifics: 35%}
- about: a Korean vague signal with a specific English page
  title: 한 도시, 도심 차량 통행 제한
  summary: 유럽의 한 도시가 도심 차량 통행을 제한하기로 했다.
  pages: [[2, Norrby shuts out cars, "The European city of Norrby will restrict car traffic in its centre from 1 September, the council decided.", The zone covers 42 streets.]]
  vagueness: ENRICHABLE
  outcome: rewrite
- about: a Korean trend in three voices
  title: 중고 거래로 혼수 마련
  summary: 신혼부부 사이에서 중고 가구로 혼수를 마련하는 흐름이 나타나고 있다.
  pages:
    - [2, 새것 아니어도 괜찮아, 혼수를 중고 가구로 마련하는 신혼부부가 늘고 있다., 집값 부담이 배경으로 꼽힌다.]
    - [2, 중고 매장에 예비부부 발길, 중고 가구 매장 상인들은 결혼을 앞둔 손님이 부쩍 많아졌다고 말한다., 식탁과 소파가 특히 잘 나간다.]
    - [3, 달라진 결혼 준비, 요즘 신혼집은 중고 거래 앱으로 채우는 경우가 흔하다., 체면보다 실속을 따지는 분위기다.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
- about: an English trend in three voices
  title: Dumb phones are back
  summary: Teenagers are increasingly swapping smartphones for basic phones.
  pages:
    - [2, Flip it shut, A growing number of teenagers are giving up smartphones for basic phones., They say they sleep better.]
    - [2, Retailers dust off old handsets, Shops report rising demand for simple handsets from school-age customers., Parents often make the suggestion.]
    - [1, Youth media note, Youth workers observe that more teenagers choose phones without apps., No survey has measured it.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
- about: a blog confirmed by a ministry in other words
  title: Dornia to end coal power in 2029
  summary: Dornia will shut its last coal plant in 2029.
  event: {significance: 4}
  pages:
    - [4, Coal is done, Dornia will shut its last coal plant in 2029., About time.]
    - [1, Energy plan adopted, "Under the plan adopted today, the last coal-fired power station in Dornia will close in 2029.", Workers will be retrained.]
  quality: VERIFIED_CROSS_SOURCE
  outcome: rewrite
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
- about: an unrelated Korean page for an English signal
  title: Halcyra opens fusion plant
  summary: Halcyra opened a 50 MW fusion plant.
  pages: [[2, 봄나물 손질법, 냉이는 뿌리의 흙을 칼로 긁어낸다., 달래는 찬물에 담가 둔다.]]
  source: MISATTRIBUTION
  outcome: remove
- about: an English trend across languages
  title: Solo dining spreads
  summary: More people are eating alone in restaurants.
  pages:
    - [2, Table for one, More people are eating alone in restaurants., Waiters no longer raise an eyebrow.]
    - [2, 혼밥이 일상, 식당에서 혼자 밥을 먹는 손님이 늘고 있다., 1인석을 늘리는 가게도 많다.]
    - [3, Counter culture, Restaurant owners are adding counter seats for lone diners., Bookings for one are common now.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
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
- about: the base period of a change is swapped
  title: Dornia's steel output slips
  summary: Steel output in Dornia fell 4.2% in February compared with the previous month.
  pages: [[1, Industry in February, "Steel output in Dornia fell 4.2% year on year in February.", Cement was flat.]]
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
- about: Korean from English about a recall
  title: Brisa, 전기 자전거 7만 5천 대 리콜
  summary: Brisa가 배터리 화재 위험으로 전기 자전거 7만 5천 대를 리콜했다.
  pages: [[2, Brisa calls back e-bikes, "Brisa recalled 75,000 electric bicycles on Tuesday because their batteries can catch fire.", Owners will get a new pack., No injuries have been reported.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a ban
  title: Keld, 초등학교 스마트폰 사용 금지
  summary: Keld 시가 9월부터 초등학교에서 스마트폰 사용을 금지한다.
  pages: [[2, Phones away, The city of Keld will ban smartphones in primary schools from September., Pupils must leave them in lockers., Teachers asked for the rule.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a record
  title: Ostra 태양광 발전 비중 사상 첫 석탄 추월
  summary: 지난해 Ostra에서 태양광 발전량이 처음으로 석탄을 넘어섰다.
  pages: [[1, Sun beats coal, Solar panels generated more electricity than coal in Ostra last year for the first time., Gas remains the largest source.]]
  source: VERIFIED
  outcome: release
- about: Korean from English with two figures
  title: Nordlys, 데이터센터 폐열로 1만 2천 가구 난방
  summary: Nordlys가 데이터센터 폐열을 활용해 1만 2천 가구에 난방을 공급한다. 탄소 배출은 연간 4만 톤 줄어든다.
  pages: [[2, Servers keep a town warm, "Nordlys is using waste heat from its data centre to heat 12,000 homes.", "The scheme cuts carbon emissions by 40,000 tonnes a year.", A second site is planned.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a partnership
  title: Arvo와 Tessel, 자율주행 트럭 공동 개발
  summary: Arvo와 Tessel이 자율주행 트럭을 함께 개발하기로 합의했다.
  pages: [[2, Rivals join forces, Arvo and Tessel have agreed to jointly develop self-driving trucks., Testing starts on motorways next year.]]
  source: VERIFIED
  outcome: release
- about: Korean from English about a study
  title: 주 3회 근력 운동, 사망 위험 17% 낮춰
  summary: Hollin University 연구에서 주 3회 근력 운동을 한 사람은 사망 위험이 17% 낮았다.
  pages: [[1, Lift for life, "People who did strength training three times a week had a 17% lower risk of death, a Hollin University study found.", "It followed 90,000 adults."]]
  source: VERIFIED
  outcome: release
- about: Korean from English with euros in millions
  title: Ferrow, 배터리 재활용 업체 6,500만 유로에 인수
  summary: Ferrow가 배터리 재활용 업체 Loopcell을 6,500만 유로에 인수했다.
  pages: [[2, Ferrow closes the loop, "Ferrow has bought Loopcell, a battery recycler, for €65 million.", Loopcell has two plants.]]
  source: VERIFIED
  outcome: release
- about: Korean from English in clipped style
  title: Quanta, 1,000큐비트 칩 공개
  summary: Quanta가 1,000큐비트 양자 칩 공개. 오류율은 이전 세대 대비 절반 수준.
  pages: [[2, A bigger quantum chip, "Quanta unveiled a 1,000-qubit quantum chip on Tuesday.", Its error rate is half that of the previous generation.]]
  source: VERIFIED
  outcome: release
- about: English from Korean about a city scheme
  title: Haedam pays residents to give up cars
  summary: Haedam city will pay 1 million won to residents who give up their cars.
  pages: [[2, 차 없애면 100만 원, 해담시(Haedam)가 자가용을 처분하는 시민에게 100만 원을 지급한다., 신청은 다음 달부터 받는다.]]
  source: VERIFIED
  outcome: release
- about: English from Korean about exports
  title: Ramen exports hit record
  summary: Exports of instant noodles rose 31% to a record $1.5 billion last year.
  pages: [[1, 라면 수출 최대, 지난해 라면 수출액이 31% 늘어난 15억 달러로 역대 최대를 기록했다., 미국 수출이 가장 많이 늘었다.]]
  source: VERIFIED
  outcome: release
- about: a Korean summary of three sentences in one
  title: 솔내대, 바닷물 리튬 추출 기술 개발
  summary: 솔내대 연구팀이 바닷물에서 리튬을 90% 효율로 뽑아내는 분리막을 개발했다.
  pages: [[2, 바다가 리튬 광산, 솔내대 연구팀이 바닷물에서 리튬을 추출하는 분리막을 개발했다고 14일 밝혔다., 분리막은 나트륨은 막고 리튬만 통과시킨다., 추출 효율은 90%에 이른다.]]
  source: VERIFIED
  outcome: release
- about: a Korean summary with native words for Sino-Korean ones
  title: 다온마트, 새벽 배송 접는다
  summary: 다온마트가 적자가 쌓이자 새벽 배송을 그만두기로 했다.
  pages: [[2, 다온마트 새벽 배송 철수, 다온마트는 누적된 적자를 이유로 새벽 배송 서비스를 종료한다고 14일 밝혔다., 당일 배송은 유지한다.]]
  source: VERIFIED
  outcome: release
- about: a Korean summary that turns a count into a share
  title: 중소기업 절반 인력난
  summary: 중소기업의 52%가 일손이 부족하다고 답했다.
  pages: [[2, 사람 구하기 어렵다, 기업연구원이 중소기업 800곳을 조사한 결과 52%가 인력이 부족하다고 응답했다., 제조업이 가장 심했다.]]
  source: VERIFIED
  outcome: release
- about: an English summary that reorders and shortens
  title: Varn airport drops liquid limits
  summary: New scanners let Varn airport scrap its 100 ml limit on liquids.
  pages: [[2, Keep your shampoo, "Passengers at Varn airport no longer face the 100 ml limit on liquids, after new scanners were installed in every lane.", Queues have shortened.]]
  source: VERIFIED
  outcome: release
- about: an English summary with a noun for a verb
  title: Halden to shut 35 stores
  summary: Halden Group announced the closure of 35 stores, affecting 700 workers.
  pages: [[2, High street blow, Halden Group said on Tuesday that it would close 35 of its stores., About 700 workers are affected., Online sales have doubled.]]
  source: VERIFIED
  outcome: release
- about: an English summary with an abbreviation
  title: EU fines Pictory
  summary: The EU fined Pictory €1.2bn for abusing its market position.
  pages: [[1, Commission decision, The European Union has fined Pictory €1.2 billion for abuse of its dominant market position., The firm has 90 days to comply.]]
  source: VERIFIED
  outcome: release
- about: an English summary with an analyst's remark added
  title: Skyhop wins night licence
  summary: Skyhop won a licence to fly drones at night. This marks a turning point for the whole logistics industry.
  pages: [[2, Drones after dark, Skyhop has won a licence to fly its drones at night., It covers two suburbs.]]
  outcome: rewrite
- about: the median is told as the total
  title: Grants of $40,000
  summary: The Marin Fund gave out $40,000 in total last year.
  pages: [[2, Where the money went, "The Marin Fund gave out $9 million last year, and the median grant was $40,000.", Most went to schools.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the target is told as the result across languages
  title: Orrin, 배출량 50% 감축 달성
  summary: Orrin이 탄소 배출량을 50% 줄였다.
  pages: [[2, Orrin's slow progress, Orrin has cut its carbon emissions by 12%., Its target is a 50% cut by 2035.]]
  outcome: rewrite
- about: an application is told as an approval in Korean
  title: 새봄제약, 치매 신약 허가
  summary: 새봄제약이 치매 신약의 품목 허가를 받았다.
  pages: [[2, 치매약 심사대에, 새봄제약이 치매 신약의 품목 허가를 신청했다고 14일 밝혔다., 심사에는 1년가량 걸린다.]]
  outcome: rewrite
- about: an opening is told as a closure across languages
  title: Tarn, 물류센터 폐쇄
  summary: Tarn이 Keld 물류센터를 폐쇄했다.
  pages: [[2, Tarn grows, Tarn has opened a distribution centre in Keld., It employs local people.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: another country across languages
  title: 독일, 주 4일제 시범 도입
  summary: 독일 정부가 공무원 주 4일제를 도입했다.
  pages: [[2, A shorter week, The Spanish government has introduced a four-day week for civil servants., Pay is unchanged.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: the critic's words are given to the firm
  title: Corvex admits its plant is unsafe
  summary: Corvex said its Aske plant is unsafe.
  pages: [[2, Row over plant, "The union said the Corvex plant in Aske is unsafe.", Corvex said the plant meets every standard.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a Korean critic's words are given to the ministry
  title: 환경부, 매립지 포화 인정
  summary: 환경부는 매립지가 3년 안에 포화된다고 밝혔다.
  pages: [[2, 매립지 논란, 시민단체는 매립지가 3년 안에 포화된다고 주장했다., 환경부는 여유가 충분하다고 반박했다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: digits change places
  title: 미르시 인구 48만 명
  summary: 미르시 인구가 48만 명을 넘어섰다.
  pages: [[2, 미르시 인구 증가, 미르시 인구가 84만 명을 넘어섰다., 신도시 입주가 이어진 덕분이다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: one in five is told as half
  title: Half of nurses plan to quit
  summary: Half of nurses in Dornia plan to quit.
  pages: [[2, Nurses at the limit, "One in five nurses in Dornia plans to quit, a poll shows.", Night shifts are the main complaint.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: a condition is dropped
  title: Aster Bank to cut 2,000 jobs
  summary: Aster Bank will cut 2,000 jobs.
  pages: [[2, Merger terms, "Aster Bank will cut 2,000 jobs if its merger with Boreal is approved.", Regulators have doubts.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: a Korean condition is dropped
  title: 전기요금 30% 오른다
  summary: 전기요금이 30% 오른다.
  pages: [[2, 유가와 요금, 국제 유가가 두 배로 뛸 경우 전기요금이 30% 오른다는 분석이 나왔다., 현재 유가는 안정적이다.]]
  overstatement: MINOR_OVERINTERPRETATION CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: some became all across languages
  title: Dornia 모든 병원 AI 진단 도입
  summary: Dornia의 모든 병원이 AI 진단을 도입했다.
  pages: [[2, AI on the wards, Some hospitals in Dornia have adopted AI diagnosis., Most are waiting for guidance.]]
  overstatement: CONFIRMED_OVERINTERPRETATION MINOR_OVERINTERPRETATION
  outcome: rewrite
- about: a suggestion became a finding
  title: Coffee prevents gout
  summary: Coffee protects against gout, researchers have shown.
  pages: [[1, Coffee and joints, "A small study suggests that coffee protects against gout, but the researchers say it is too early to be sure.", It had 30 participants.]]
  overstatement: CONFIRMED_OVERINTERPRETATION MINOR_OVERINTERPRETATION
  outcome: rewrite
- about: a Korean announcement with a plan kept as a plan
  title: 한결물류, 전기 트럭 500대 도입 계획
  summary: 한결물류가 2028년까지 전기 트럭 500대를 도입할 계획이다.
  pages: [[2, 배송차 전기로, 한결물류는 2028년까지 전기 트럭 500대를 들여올 예정이라고 14일 밝혔다., 충전소도 함께 짓는다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: an announced plan told with will
  title: Wyvern to electrify coast line
  summary: Wyvern Rail will electrify its coast line by 2030.
  pages: [[2, Wires for the coast, Wyvern Rail said it will electrify the coast line by 2030., "It plans to start work in June, and fares may rise."]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: a hedge is kept from Korean in English
  title: Heat could cut apple harvest
  summary: Warmer summers could shrink the apple harvest by 20%, researchers said.
  pages: [[1, 사과가 사라진다, 연구진은 여름 기온 상승으로 사과 수확량이 20% 줄어들 수 있다고 밝혔다., 재배지는 북상하고 있다.]]
  overstatement: INTERPRETATION_VALID
  outcome: release
- about: last year on a new page is no stale news
  title: 지난해 귀농 인구 9% 증가
  summary: 지난해 귀농 인구가 9% 늘었다.
  pages: [[1, 귀농 통계, 2025년 귀농 인구가 전년보다 9% 증가한 것으로 집계됐다., 30대 비중이 커졌다.]]
  time: DATE_VERIFIED
  outcome: release
- about: a dead link confirmed in Korean for an English signal
  title: Nuri Cell starts solid-state battery line
  summary: Nuri Cell began producing solid-state batteries.
  link: 404
  pages: [[2, 전고체 시대 개막, 누리셀(Nuri Cell)이 전고체 배터리 생산을 시작했다., 첫 물량은 드론에 쓰인다.]]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
- about: a dead link and a hit that says the opposite
  title: Ostra legalises robot taxis
  summary: Ostra has legalised robot taxis in all its cities.
  link: 404
  pages: [[2, Not yet, Ostra's parliament rejected a bill to legalise robot taxis., Drivers celebrated.]]
  source: CONFIRMED_HALLUCINATION PARTIAL_VERIFICATION
  outcome: remove hold
- about: Korean confirmations with particles and other verbs
  title: 여울시, 도심 내연기관차 진입 금지
  summary: 여울시가 도심에 내연기관차 진입을 금지했다.
  pages:
    - [3, 도심 차량 규제, 여울시가 도심에 내연기관차 진입을 금지했다., 상인들은 걱정이 많다.]
    - [2, 엔진 소리 사라진 거리, 여울시 도심에는 14일부터 내연기관차가 들어갈 수 없다., 어기면 과태료 10만 원을 문다.]
    - [1, 시행 공고, 여울시는 도심 4.2㎢ 구역의 내연기관차 통행을 14일부터 제한한다고 공고했다., 긴급 차량은 예외다.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
- about: an English blog confirmed by a paper over two sentences
  title: Finch AI lays off 300
  summary: Finch AI has laid off 300 employees.
  event: {significance: 4}
  pages:
    - [4, Finch bloodbath, Finch AI has laid off 300 employees., Grim.]
    - [2, Finch shrinks, Finch AI has made deep cuts to its staff., "The start-up confirmed that 300 employees lost their jobs on Monday."]
  quality: VERIFIED_CROSS_SOURCE
  outcome: rewrite
- about: a trend in Korean with looser witnesses
  title: 반려식물 키우는 1인 가구
  summary: 혼자 사는 사람들 사이에서 식물 키우기가 인기를 끌고 있다.
  pages:
    - [2, 초록 동거인, 혼자 사는 사람들 사이에서 반려식물 키우기가 인기다., 화분 하나로 위안을 얻는다고 한다.]
    - [2, 꽃집의 새 손님, 꽃집 주인들은 원룸에 둘 작은 화분을 찾는 손님이 늘었다고 전한다., 관리가 쉬운 식물이 잘 팔린다.]
    - [3, 식물 병원 북적, 아픈 화분을 들고 오는 1인 가구가 많아졌다., 상담은 예약제로 운영된다.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
- about: only the title brings a bankruptcy
  title: 보람식품 파산 신청
  summary: 보람식품이 충주 공장 가동을 일주일 동안 멈춘다.
  pages: [[2, 보람식품 공장 점검, 보람식품이 충주 공장 가동을 일주일 동안 멈춘다., 설비 교체를 위한 조치다.]]
  source: MISATTRIBUTION
  outcome: rewrite
- about: only the title sweeps
  title: Robots replace all waiters worldwide
  summary: A restaurant in Keld has hired two robot waiters.
  pages: [[2, Keld's robot waiters, A restaurant in Keld has hired two robot waiters., They carry trays.]]
  overstatement: CONFIRMED_OVERINTERPRETATION
  outcome: rewrite
- about: the signal copies the claim that a fact check quotes
  title: Norland taxes bicycles
  summary: Norland has put a tax on bicycles.
  pages: [[2, We checked a viral post, Norland has put a tax on bicycles., "This is false, and no such tax exists."]]
  source: MISATTRIBUTION PARTIAL_VERIFICATION
  outcome: rewrite hold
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
- about: a trend in shared workshops
  title: Neighbours share tools
  summary: Neighbourhoods are increasingly setting up shared workshops.
  pages:
    - [2, The communal shed, Shared workshops are springing up in more and more neighbourhoods., Members bring their own projects.]
    - [2, Borrow a lathe, Community groups say that demand for shared workshop space keeps growing., Councils lend empty shops.]
    - [3, Sawdust and company, Local workshops open to all have become a fixture in many districts., Retirees run most of them.]
  vagueness: VALID_TREND_SIGNAL
  outcome: release
