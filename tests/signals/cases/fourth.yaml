# Invented signals and pages, model-written and model-labelled.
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
  fixed: {summary: 84만 명}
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
- about: yesterday for a page of last winter
  title: Tarsk mine reopens
  summary: The Tarsk cobalt mine reopened yesterday.
  pages: [[2, Back underground, The Tarsk cobalt mine reopened on Monday., It had been flooded., {day: "2025-12-09"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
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
- about: a dead link and a hit on the firm's older smaller deal
  title: Corvane, 풍력 업체 Galeon 31억 달러에 인수
  summary: Corvane이 풍력 업체 Galeon을 31억 달러에 인수했다.
  link: 410
  pages: [[2, Corvane sponsors regatta, Corvane will sponsor the Ellin regatta for three years., Sailors welcomed the money.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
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
- about: a vague signal whose page names only a firm and a day
  title: Carmaker changes course
  summary: A carmaker is rethinking its electric strategy.
  pages: [[2, Vexa thinks again, "Vexa Motors is rethinking its electric strategy, it said on 13 April.", It will delay 3 models and spend $2 billion on hybrids.]]
  vagueness: ENRICHABLE
  outcome: rewrite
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
  source: MISATTRIBUTION
  outcome: rewrite hold
