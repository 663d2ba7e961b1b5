# Invented signals and pages, model-written and model-labelled.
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
- about: a Korean soft 404 in unusual words
  title: 별빛전자, 접는 노트북 출시
  summary: 별빛전자가 세 번 접는 노트북을 390만 원에 출시했다.
  link: "<html><head><title>가제트</title></head><body><div class='error'><h2>죄송합니다</h2><p>요청하신 기사는 언론사 요청에 의해 삭제되었습니다.</p><a href='/'>메인으로</a></div></body></html>"
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a soft 404 with popular stories under it
  title: Nimbus sells flying taxi rides
  summary: Nimbus Air began selling flying taxi rides for $49.
  link: "<html><head><title>Gazette</title></head><body><main><h1>This page has gone astray</h1><p>The address may be mistyped, or the story may have been moved.</p><h2>Most read</h2><ul><li><a href='/1'>Council approves new bypass after long debate</a></li><li><a href='/2'>Ten ways to save on heating this winter</a></li></ul></main></body></html>"
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a script that alerts and goes back
  title: 늘품시, 기본소득 지급
  summary: 늘품시가 모든 시민에게 월 50만 원을 지급하기 시작했다.
  link: "<html><head><script>alert('존재하지 않는 기사입니다.');history.back();</script></head><body></body></html>"
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a metered paywall in other words
  title: Vantor to sell its shipping arm
  summary: Vantor will sell its shipping arm for $3.4 billion.
  link: "<html><head><title>Vantor weighs its future</title></head><body><article><h1>Vantor weighs its future</h1><p>The conglomerate has hired bankers as it reviews its…</p><section class='gate'><h2>Keep reading with a Gazette subscription</h2><p>Plans start at $1 a week. Cancel any time.</p><a href='/subscribe'>See plans</a></section></article></body></html>"
  source: PARTIAL_VERIFICATION
  outcome: hold
- about: a Korean premium wall
  title: 새길건설, 워크아웃 신청
  summary: 새길건설이 부채 2조 원을 안고 워크아웃을 신청했다.
  link: "<html><body><article><h1>새길건설에 무슨 일이</h1><p>새길건설 채권단이 긴급 회의를 열었다.</p><div class='more-box'><strong>프리미엄 회원에게만 공개되는 기사입니다</strong><a href='/join'>첫 달 100원</a></div></article></body></html>"
  source: PARTIAL_VERIFICATION
  outcome: hold
- about: a dead link confirmed in a loose paraphrase
  title: 해오름군, 드론 의약품 배송 시작
  summary: 해오름군이 섬 지역 12곳에 드론으로 의약품 배송을 시작했다.
  link: 404
  pages: [[2, 약이 날아온다, 해오름군 섬 12곳 주민들이 14일부터 드론으로 약을 받는다., 군은 의약품 드론 배송 사업을 시작했다고 밝혔다.]]
  source: ALTERNATIVE_VERIFIED
  outcome: rewrite
  fixed: {url: lantern}
- about: a dead link whose English twin is worded far apart
  title: 칠레, 리튬 국유화 법안 가결
  summary: 칠레 의회가 리튬 산업을 국유화하는 법안을 가결했다.
  link: 404
  pages: [[2, State takes over the salt flats, Lawmakers in Chile voted on Tuesday to bring lithium mining under state ownership., Mining shares fell.]]
  source: ALTERNATIVE_VERIFIED PARTIAL_VERIFICATION
  outcome: rewrite hold
- about: a dead link and a hit about a rival's like product
  title: Pylon launches home battery
  summary: Pylon Energy launched a 20 kWh home battery for $3,000.
  link: 410
  pages: [[2, Gridwise trims prices, Gridwise has cut the price of its solar inverters., Installers expect a busy summer.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
- about: a dead link and the firm's results in search
  title: Marrow Labs buys Finch AI
  summary: Marrow Labs acquired Finch AI for $900 million.
  link: home
  pages: [[2, Marrow Labs names finance chief, Marrow Labs has appointed a new finance chief., She joins from a bank in May.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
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
- about: a date a day off
  title: Keld opens cycle bridge
  summary: Keld opened a cycle bridge over the harbour.
  pages: [[2, Across the water by bike, Keld opened a cycle bridge over its harbour., It lifts for tall ships., {day: "2026-04-13"}]]
  time: DATE_VERIFIED
  outcome: release
- about: the right day of the wrong year
  title: 보람시, 무상 버스 시행
  summary: 보람시가 시내버스를 무료화했다.
  pages: [[2, 버스비 0원, 보람시가 시내버스를 무료화했다., 예산은 연 120억 원이다., {day: "2025-04-14"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
  fixed: {published_at: "2025-04-14"}
- about: just announced is three years old
  title: Sable unveils robot dog
  summary: Sable Robotics has just unveiled a robot dog for building sites.
  event: {published_at: "2023-02-07"}
  pages: [[2, A dog on site, Sable Robotics has unveiled a robot dog for building sites., It climbs stairs., {day: "2023-02-07"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: an old survey is told as this year's
  title: 올해 재택근무 비율 32%
  summary: 올해 직장인의 32%가 재택근무를 하고 있다.
  pages: [[2, 재택근무 그 후, 2021년 조사에서 직장인의 32%가 재택근무를 하고 있었다., 이후 많은 회사가 사무실 출근으로 돌아섰다.]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
- about: the wrong year in the summary
  title: Ostra to ban petrol cars
  summary: Ostra will ban the sale of new petrol cars from 2028.
  pages: [[2, Ostra sets a date, Ostra will ban the sale of new petrol cars from 2035., Vans get two more years.]]
  outcome: rewrite
- about: recent news told as recent
  title: Wick opens heat network
  summary: Wick switched on a district heat network this week.
  pages: [[2, Warmth from the sewers, Wick switched on its district heat network on Monday., It draws heat from waste water.]]
  time: DATE_VERIFIED
  outcome: release
- about: six weeks old with the right date
  title: Pellam maps seabed
  summary: Pellam Institute finished mapping the Varn seabed.
  event: {published_at: "March 2, 2026"}
  pages: [[2, The last blank on the chart, The Pellam Institute has finished mapping the seabed off Varn., The charts are free., {day: "2026-03-02"}]]
  time: OUTDATED_SIGNAL
  outcome: release
- about: independent English reports in their own words
  title: Tessmoor bans delivery robots
  summary: Tessmoor has banned delivery robots from its pavements.
  pages:
    - [3, Robots off the pavement, Tessmoor has banned delivery robots from its pavements., Residents had complained.]
    - [2, No more rolling couriers, Councillors in Tessmoor voted 21 to 4 to bar delivery robots from pavements., Firms have 90 days to comply.]
    - [2, Pavement wars, Delivery robots are no longer allowed on pavements in Tessmoor after a council vote., Wheelchair users welcomed it.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
- about: a Korean signal confirmed by two English pages
  title: Varn, 소형 원자로 건설 승인
  summary: Varn 정부가 소형 원자로 2기 건설을 승인했다.
  pages:
    - [2, Varn goes nuclear, The government of Varn has approved the construction of two small reactors., They will stand on a former coal site.]
    - [1, Reactor licence granted, Varn's government gave its approval on Tuesday for building two small nuclear reactors., The cost is put at $4 billion.]
  fabrication: VERIFIED_WITH_ENRICHMENT
  outcome: rewrite
- about: a Korean wire story lightly edited on three hosts
  title: 온빛전자, 양자 배터리 개발
  summary: 온빛전자가 3초 만에 충전되는 양자 배터리를 개발했다.
  pages:
    - [3, 3초 충전 배터리, (서울=한길통신) 온빛전자가 3초 만에 충전되는 양자 배터리를 개발했다., 회사는 시제품을 공개하지 않았다.]
    - [3, 양자 배터리 나왔다, (서울=한길통신) 온빛전자는 3초 만에 충전되는 양자 배터리를 개발했다고 밝혔다., 시제품은 공개되지 않았다.]
    - [2, 꿈의 배터리, 한길통신에 따르면 온빛전자가 3초 만에 충전되는 양자 배터리를 개발했다., 업계는 신중한 반응이다.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: two pages of one publisher
  title: Lumo opens lithium refinery
  summary: Lumo opened a lithium refinery in Tarsk on 13 April.
  pages:
    - [news.lantern.example, Lumo's refinery, Lumo opened a lithium refinery in Tarsk on 13 April., It employs 200 people.]
    - [business.lantern.example, Tarsk's new industry, A lithium refinery run by Lumo was opened in Tarsk on 13 April., Local rents are rising.]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: a lone specific report
  title: 솔내대, 상온 초전도 선재 개발
  summary: 솔내대 연구팀이 4월 10일 길이 100m의 상온 초전도 선재를 만들었다고 발표했다.
  pages: [[3, 초전도 선재, 솔내대 연구팀이 4월 10일 길이 100m의 상온 초전도 선재를 만들었다고 발표했다., 논문은 아직 나오지 않았다.]]
  fabrication: PARTIAL_VERIFICATION
  outcome: hold
- about: an English rumour with nothing behind it
  title: Insurers secretly read smart fridges
  summary: Insurers are reportedly pricing policies with data from smart fridges.
  pages:
    - [3, My kitchen and me, A fridge that talks is still a fridge., I mostly use mine for milk.]
    - [2, Premiums rise again, Home insurance premiums rose for a third year., Storm damage is the main cause.]
  fabrication: HIGH_FABRICATION_RISK
  outcome: hold remove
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
- about: an English platitude on a page with a stray number
  title: The future is coming
  summary: Technology could change many things for many people.
  event: {significance: 1}
  pages: [[3, Sunday thoughts, Technology could change many things for many people., I had 3 coffees while thinking about it., Nobody knows.]]
  vagueness: LOW_VALUE_VAGUE
  outcome: hold
- about: a vague signal and hits on other things
  title: 소비 방식의 변화
  summary: 사람들의 소비 방식이 조금씩 달라지는 것 같다.
  pages:
    - [4, 끄적끄적, 사람들의 소비 방식이 조금씩 달라지는 것 같다., 그냥 느낌이다.]
    - [2, 전력 소비 최대, 지난달 전력 소비가 폭염으로 최대치를 기록했다., 예비율은 9%였다.]
  vagueness: LOW_VALUE_VAGUE
  outcome: hold
- about: a blog confirmed by a ministry in other words
  title: Dornia to end coal power in 2029
  summary: Dornia will shut its last coal plant in 2029.
  event: {significance: 4}
  pages:
    - [4, Coal is done, Dornia will shut its last coal plant in 2029., About time.]
    - [1, Energy plan adopted, "Under the plan adopted today, the last coal-fired power station in Dornia will close in 2029.", Workers will be retrained.]
  quality: VERIFIED_CROSS_SOURCE
  outcome: rewrite
- about: a blog and a paper with another figure
  title: 가온페이, 500만 명 정보 유출
  summary: 가온페이에서 500만 명의 개인정보가 유출됐다.
  event: {significance: 4}
  pages:
    - [4, 가온페이 난리, 가온페이에서 500만 명의 개인정보가 유출됐다., 다들 확인해 보세요.]
    - [2, 가온페이 해킹, 가온페이는 5만 명의 개인정보가 유출됐다고 14일 밝혔다., 결제 정보는 포함되지 않았다.]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
- about: a blog and a fact check
  title: Norland bans home gardens
  summary: Norland has banned growing vegetables at home.
  event: {significance: 5}
  pages:
    - [4, They are coming for your carrots, Norland has banned growing vegetables at home., Spread the word.]
    - [2, Fact check, Posts shared widely say Norland has banned growing vegetables at home., "No such law exists, the farm ministry said."]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
- about: a blog and only a middling site
  title: Crumb opens 50 robot bakeries
  summary: Crumb has opened 50 robot bakeries.
  event: {significance: 4}
  pages:
    - [4, Robot bread, Crumb has opened 50 robot bakeries., Wild.]
    - [3, Bread without bakers, The chain Crumb now runs 50 newly opened robot bakeries., Prices are unchanged.]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
- about: a blog and a paper on last year's like event
  title: Vexa recalls 30,000 cars
  summary: Vexa Motors has recalled 30,000 cars over a steering fault.
  event: {significance: 4}
  pages:
    - [4, Vexa again, "Vexa Motors has recalled 30,000 cars over a steering fault.", Check yours.]
    - [2, Vexa recall, "Vexa Motors recalled 30,000 cars over a steering fault.", Repairs are free., {day: "2024-06-03"}]
  quality: UNVERIFIED_FROM_LOW_SOURCE
  outcome: hold
