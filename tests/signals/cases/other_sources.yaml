# Invented signals and pages, model-written and model-labelled.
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
- about: independent English reports in their own words
  title: Tessmoor bans delivery robots
  summary: Tessmoor has banned delivery robots from its pavements.
  pages:
    - [3, Robots off the pavement, Tessmoor has banned delivery robots from its pavements., Residents had complained.]
    - [2, No more rolling couriers, Councillors in Tessmoor voted 21 to 4 to bar delivery robots from pavements., Firms have 90 days to comply.]
    - [2, Pavement wars, Delivery robots are no longer allowed on pavements in Tessmoor after a council vote., Wheelchair users welcomed it.]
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
- about: a trend on forums only
  title: 요즘 다들 새벽에 일어난다
  summary: 새벽 기상이 유행하는 것 같다.
  pages:
    - [4, 새벽형 인간, 새벽 기상이 유행하는 것 같다., 내 주변은 그렇다.]
    - [4, 나도 해 볼까, 새벽에 일어나는 사람이 많아진 느낌이다., 나는 못 하겠다.]
  vagueness: LOW_VALUE_VAGUE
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
- about: a vague signal whose page names only a firm and a day
  title: Carmaker changes course
  summary: A carmaker is rethinking its electric strategy.
  pages: [[2, Vexa thinks again, "Vexa Motors is rethinking its electric strategy, it said on 13 April.", It will delay 3 models and spend $2 billion on hybrids.]]
  vagueness: ENRICHABLE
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
