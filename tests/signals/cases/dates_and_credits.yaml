# Invented signals and pages, model-written and model-labelled.
- about: a portal page that names its publisher inside
  title: 누리은행, 점포 40곳 통합
  summary: 누리은행이 오는 7월까지 점포 40곳을 통합한다.
  event: {source: 한빛일보}
  pages: [[n.news.naver.com, 누리은행 점포 줄인다, 누리은행은 오는 7월까지 수도권 점포 40곳을 인근 점포와 통합한다고 14일 밝혔다., 모바일 거래가 늘어난 데 따른 조치다., {layout: portal}]]
  source: VERIFIED
  time: DATE_VERIFIED
  outcome: release
- about: another author is credited
  title: 여울군, 빈집 100채 임대
  summary: 여울군이 빈집 100채를 고쳐 귀농인에게 임대한다.
  event: {author: 박하늘}
  pages: [[2, 빈집의 변신, 여울군이 빈집 100채를 고쳐 귀농인에게 임대한다., 임대료는 월 1만 원이다., {author: 서다온}]]
  source: MISATTRIBUTION
  outcome: rewrite
  fixed: {author: 서다온}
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
- about: a date a day off
  title: Keld opens cycle bridge
  summary: Keld opened a cycle bridge over the harbour.
  pages: [[2, Across the water by bike, Keld opened a cycle bridge over its harbour., It lifts for tall ships., {day: "2026-04-13"}]]
  time: DATE_VERIFIED
  outcome: release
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
- about: an agency credited for a paper's copy of its story
  title: Varn lifts drone limits
  summary: Varn lifted its limits on night flights by drones.
  event: {source: Northwire}
  pages: [[2, Drones after dark, VARN (Northwire) - Varn lifted its limits on night flights by drones on Tuesday., Pilots need a new licence.]]
  source: VERIFIED
  outcome: release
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
- about: yesterday for a page of last winter
  title: Tarsk mine reopens
  summary: The Tarsk cobalt mine reopened yesterday.
  pages: [[2, Back underground, The Tarsk cobalt mine reopened on Monday., It had been flooded., {day: "2025-12-09"}]]
  time: CONFIRMED_TEMPORAL_ERROR
  outcome: rewrite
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
