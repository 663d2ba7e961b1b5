# Invented signals and pages, model-written and model-labelled.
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
  pages: [[2, Kettle recall, "Yarn Labs recalled 12,000 smart kettles over a fire risk.", {status: 403}]]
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
- about: a flagged date that the page cannot settle
  title: Brell opens mine
  summary: Brell Metals opened a cobalt mine in Tarsk.
  link: "<html><body><article><h1>Cobalt from Tarsk</h1><p>Brell Metals opened a cobalt mine in Tarsk.</p><p>It employs local people.</p></article></body></html>"
  time: INCONCLUSIVE
  outcome: hold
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
- about: a dead link and a hit on the firm's older smaller deal
  title: Corvane, 풍력 업체 Galeon 31억 달러에 인수
  summary: Corvane이 풍력 업체 Galeon을 31억 달러에 인수했다.
  link: 410
  pages: [[2, Corvane sponsors regatta, Corvane will sponsor the Ellin regatta for three years., Sailors welcomed the money.]]
  source: CONFIRMED_HALLUCINATION
  outcome: remove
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
