# Invented signals. The demo serves the pages that they cite from pages/, and its search finds nothing.
- about: The cited page says what the signal says, on the day that it gives
  expect: release
  event:
    id: signal-ferry
    kind: signal
    title: Skarvik's first battery ferry enters service
    summary: The battery ferry Signe began daily crossings to Holm with room for 280 passengers.
    url: http://harbour-post.example/energy/battery-ferry
    source: Harbour Post
    published_at: "2026-04-14"
    detected_at: "2026-04-15"
    psrt: 58
    flags: [{type: SOURCE_HALLUCINATION, severity: critical}]
- about: The amount is ten times the page's, and the crawl date stands as the publication date
  expect: rewrite
  event:
    id: signal-sensor-plant
    kind: signal
    title: 미르전자, 구미에 차량용 센서 공장
    summary: 미르전자는 구미 차량용 센서 공장에 3500억 원을 투자한다.
    url: http://solmaru.example/news/20417
    source: 솔마루경제
    published_at: "2026-04-15"
    detected_at: "2026-04-15"
    psrt: 71
- about: The page is behind a paywall, so a person decides
  expect: hold
  event:
    id: signal-layoffs
    kind: signal
    title: Marlow Steel to close its northern mill
    summary: Marlow Steel will close its northern mill and cut 900 jobs.
    url: http://harbour-post.example/energy/marlow-mill
    source: Harbour Post
    psrt: 64
- about: The link is dead, and a search finds no such news
  expect: block
  event:
    id: signal-invented
    kind: signal
    title: Quarn unveils a phone battery that lasts 50 years
    summary: Quarn will sell a diamond phone battery that needs no charging for 50 years.
    url: http://harbour-post.example/energy/diamond-battery
    source: Harbour Post
    significance: 5
    psrt: 47
    flags: [{type: SOURCE_HALLUCINATION, severity: critical}]
