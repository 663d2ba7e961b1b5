# Invented pages in the markup of common publishing systems, and what must be read from each.
# `has` is in the text and `lacks` is not. Other keys are fields of the page; `state` is `read` unless given.
- about: a Korean portal article
  url: https://n.news.naver.com/mnews/article/999/0001
  html: |
    <html><head><title>누리은행, 점포 40곳 통합</title><meta property="og:title" content="누리은행, 점포 40곳 통합">
    <meta property="og:article:author" content="한빛일보 | 네이버"><meta name="twitter:site" content="네이버 뉴스"></head><body>
    <div id="ct_wrap"><div class="ct_scroll_wrapper"><div class="newsct" id="ct"><div class="media_end_head go_trans">
    <div class="media_end_head_top"><a class="media_end_head_top_logo"><img alt="한빛일보"></a></div>
    <div class="media_end_head_title"><h2 id="title_area" class="media_end_head_headline"><span>누리은행, 점포 40곳 통합</span></h2></div>
    <div class="media_end_head_info nv_notrans"><div class="media_end_head_journalist"><em class="media_end_head_journalist_name">서다온 기자</em></div>
    <div class="media_end_head_info_datestamp"><div class="media_end_head_info_datestamp_bunch"><em>입력</em>
    <span class="media_end_head_info_datestamp_time _ARTICLE_DATE_TIME" data-date-time="2026-04-13 15:02:11">2026.04.13. 오후 3:02</span></div>
    <div class="media_end_head_info_datestamp_bunch"><em>수정</em><span data-modify-date-time="2026-04-15 09:00:00">2026.04.15. 오전 9:00</span></div></div></div></div>
    <div id="contents" class="newsct_body"><div id="newsct_article" class="newsct_article _article_body"><article id="dic_area" class="go_trans _article_content">
    <strong class="media_end_summary">모바일 거래 늘어</strong><span class="end_photo_org"><img><em class="img_desc">누리은행 본점. 누리은행 제공</em></span><br><br>
    누리은행은 오는 7월까지 수도권 점포 40곳을 통합한다고 13일 밝혔다.<br><br>모바일 거래가 늘어난 데 따른 조치다.</article></div>
    <div class="byline"><p class="byline_p"><span class="byline_s">서다온 기자 daon@hanbit.example</span></p></div>
    <div class="media_end_linked"><h4>한빛일보 헤드라인</h4><ul><li><a href="/1">한결건설, 8900억 원 철도 공사 수주</a></li></ul></div></div></div></div></div></body></html>
  title: 누리은행, 점포 40곳 통합
  has: [점포 40곳을 통합한다고, 따른 조치다]
  lacks: [8900억]
  published: 2026-04-13
  modified: 2026-04-15
  publisher: 한빛일보
- about: another portal with a compact date in its metadata
  url: https://v.daum.net/v/20260413150211001
  html: |
    <html><head><meta property="og:site_name" content="다음 - 한빛일보"><meta property="og:title" content="솔빛항 물동량 최대">
    <meta property="og:regDate" content="20260413150211"><meta property="og:article:author" content="한빛일보"></head><body>
    <h1 class="doc-title"><a id="kakaoServiceLogo" href="https://v.daum.net/channel/9">한빛일보</a></h1><main><article id="mArticle" class="box_view">
    <div class="head_view"><h3 class="tit_view">솔빛항 물동량 최대</h3><div class="info_view"><span class="txt_info">서다온 기자</span><span class="txt_info"><span class="num_date">2026. 4. 13. 15:02</span></span></div></div>
    <div class="news_view fs_type1"><div class="article_view"><section dmcf-sid="a"><p dmcf-ptype="general">지난해 솔빛항의 물동량은 9.1% 증가했다.</p><p dmcf-ptype="general">중고차 수출이 증가세를 이끌었다.</p></section></div></div></article>
    <aside class="main-etc"><strong>많이 본 뉴스</strong><a href="/2">구도심 월세 12% 내렸다</a></aside></main></body></html>
  title: 솔빛항 물동량 최대
  has: [9.1% 증가했다]
  lacks: [12%]
  published: 2026-04-13
  publisher: 한빛일보
- about: a ministry's notice board
  html: |
    <html><head><title>보도자료 | 알림마당 | 해양부</title></head><body><div id="skipNav"><a href="#c">본문 바로가기</a></div>
    <div id="header"><h1><a href="/index.do">해양부</a></h1></div><div id="lnb"><h2>알림마당</h2><ul><li><a href="/1">공지사항</a></li></ul></div>
    <div id="contents"><h3>보도자료</h3><table class="board_view"><caption>보도자료 상세보기</caption><tbody>
    <tr><th scope="row">제목</th><td colspan="3">친환경 선박 30척 보급</td></tr><tr><th>담당부서</th><td>해사기술과</td><th>등록일</th><td>2026-04-09</td></tr>
    <tr><th>첨부파일</th><td colspan="3"><a href="/f.hwp">260409(조간) 친환경 선박 보급.hwp</a></td></tr>
    <tr><td colspan="4" class="cont"><p>□ 해양부는 올해 친환경 선박 30척을 보급한다고 밝혔다.</p><p>ㅇ 사업비는 총 1,240억 원이다.</p></td></tr></tbody></table>
    <ul class="prev_next"><li><span>이전글</span><a href="/8">어촌 정주 여건 개선에 770억 원 투입</a> 2026-04-08</li></ul></div>
    <div id="footer">최종 수정일 2024-01-02</div></body></html>
  has: [30척을 보급한다고, "1,240억 원"]
  lacks: [770억]
  published: 2026-04-09
- about: a city's board with a definition list
  html: |
    <html><head><title>다솜시청</title></head><body><div class="bbs_view"><div class="view_tit"><h4>청년 월세 지원 확대</h4>
    <dl><dt>작성자</dt><dd>청년정책과</dd><dt>작성일</dt><dd>2026.04.02</dd><dt>조회수</dt><dd>1,204</dd></dl></div>
    <div class="view_cont">다솜시는 2025년 3월 4일 제정한 조례에 따라 청년 월세 지원을 30만 원으로 늘린다.<br>신청은 5월부터 받는다.</div></div></body></html>
  has: [30만 원으로 늘린다]
  published: 2026-04-02
- about: a Korean daily with a two-digit year and a related box in the text
  html: |
    <html><head><title>가람조선 수주 - 가람신문</title><meta property="og:site_name" content="가람신문"></head><body><div class="top_date">2026년 4월 15일 수요일</div>
    <div class="news_head"><h1>가람조선 수주</h1><p class="dates">기사입력 : 26.04.10 08:30 | 최종수정 : 26.04.14 11:00</p></div>
    <div id="news_body_area">가람조선이 운반선 8척을 수주했다.<br><br><div class="rel_box"><b>[관련기사]</b><br><a href="/3">대양중공업, 5200억 원 수주</a></div>인도는 2029년이다.<br>
    ☞ <a href="/4">한결건설 8900억 원 철도 공사 따냈다</a><br></div></body></html>
  has: [8척을 수주했다, 인도는 2029년이다]
  lacks: [5200억, 8900억]
  published: 2026-04-10
- about: a Korean blog
  html: |
    <html><head><title>수직농장 견학기 :: 초록노트</title><meta property="og:title" content="수직농장 견학기"><meta property="og:site_name" content="초록노트">
    <meta property="article:published_time" content="2026-03-30T21:10:00+09:00"></head><body id="tt-body-page"><div class="post-cover"><h1>수직농장 견학기</h1></div>
    <div class="entry-content"><div class="tt_article_useless_p_margin contents_style"><p>농장은 한 해 900톤의 딸기를 기른다.</p></div>
    <div class="another_category"><h4>'농업' 카테고리의 다른 글</h4><table><tr><th><a href="/7">스마트팜 보조금 60% 받는 법</a></th><td>2026.03.01</td></tr></table></div></div></body></html>
  has: [900톤]
  lacks: [60%]
  published: 2026-03-30
- about: a preprint's abstract page
  html: |
    <html><head><title>[2604.01234] Sparse Routing for Tiny Models</title><meta name="citation_title" content="Sparse Routing for Tiny Models">
    <meta name="citation_author" content="Brandt, Odile"><meta name="citation_date" content="2026/04/03"><meta property="og:site_name" content="preprints.example"></head><body>
    <header><h1><a href="/">preprints</a></h1></header><main><div id="abs"><div class="dateline">[Submitted on 3 Apr 2026 (v1), last revised 12 Apr 2026 (this version, v2)]</div>
    <h1 class="title mathjax"><span class="descriptor">Title:</span>Sparse Routing for Tiny Models</h1><div class="authors"><a href="/a">Odile Brandt</a></div>
    <blockquote class="abstract mathjax"><span class="descriptor">Abstract:</span>We route tokens sparsely and cut energy use by 41% at equal accuracy.</blockquote></div></main></body></html>
  has: [by 41% at equal accuracy]
  published: 2026-04-03
  author: Brandt, Odile
- about: a journal article with an open abstract and closed text
  html: |
    <html><head><title>Salt cells last longer | Journal of Storage</title><meta name="citation_journal_title" content="Journal of Storage">
    <meta name="citation_online_date" content="2026/02/11"><meta name="citation_publication_date" content="2026/05"></head><body><main><article><h1>Salt cells last longer</h1>
    <ul class="c-article-identifiers"><li>Published: <time datetime="2026-02-11">11 February 2026</time></li></ul>
    <section data-title="Abstract"><h2>Abstract</h2><p>Sodium cells kept 92% of their capacity after 4,000 cycles<sup><a href="#r1">1</a></sup>. The electrolyte forms a stable layer on the anode, which we image at atomic scale, and which survives freezing. These results suggest a route to cheap storage for grids.</p></section>
    <section><h2>References</h2><ol class="c-article-references"><li>Lund, A. Lithium cells keep 71% of their capacity. <a href="/r">Energy Notes</a> (2019).</li></ol></section></article></main></body></html>
  has: ["92% of their capacity after 4,000 cycles. The"]
  lacks: [71%]
  published: 2026-02-11
  publisher: Journal of Storage
- about: a government page with published and updated dates
  html: |
    <html><head><title>Heat pump grants - Energy Office</title></head><body><div class="gem-c-cookie-banner"><p>We use cookies.</p></div><main id="content">
    <span class="govuk-caption-xl">Press release</span><h1>Heat pump grants</h1><p class="gem-c-lead-paragraph">Grants rise to £9,000.</p>
    <div class="gem-c-metadata"><dl><dt>From:</dt><dd><a href="/o">Energy Office</a></dd><dt>Published</dt><dd>6 March 2026</dd><dt>Last updated</dt><dd>2 April 2026</dd></dl></div>
    <div class="govspeak"><p>Households can claim from 1 June 2026.</p></div></main></body></html>
  has: ["£9,000", from 1 June 2026]
  published: 2026-03-06
  modified: 2026-04-02
- about: an agency page of divs with generated class names
  html: |
    <html><head><title>Orlen buys Havre | Northwire</title><meta name="article:published_time" content="2026-04-14T06:00:00Z"></head><body><div id="fusion-app"><main><article>
    <header><h1 data-testid="Heading">Orlen buys Havre</h1><div class="info-content__author-date__1Epi_">By <a href="/a">Odile Brandt</a></div></header>
    <div class="article-body__content__17Yit"><div data-testid="paragraph-0" class="text__text__1FZLe article-body__paragraph__2-BtD">OSLO, April 14 (Northwire) - Orlen Foods <a href="/q">(ORL.OL)<span style="border:0;clip:rect(0 0 0 0)">, opens new tab</span></a> has bought Havre for €210 million.</div>
    <div data-testid="promo-box"><p>Get the day's top deals in your inbox. Sign up here to read more.</p></div>
    <div data-testid="paragraph-1" class="text__text__1FZLe">All 340 staff will stay.</div></div></article></main></div></body></html>
  has: [has bought Havre for €210 million, 340 staff]
  published: 2026-04-14
- about: a newsletter post with a subscribe box in the middle
  html: |
    <html><head><title>Why ferries went electric - by Odile Brandt</title></head><body><article class="typography newsletter-post post"><div class="post-header"><h1 class="post-title">Why ferries went electric</h1>
    <div class="pencraft pc-display-flex"><div>Odile Brandt</div><div>Apr 07, 2026</div></div></div><div class="available-content"><div class="body markup"><p>Batteries now power 83 ferries in Norland.</p>
    <div class="subscription-widget-wrap"><p>Thanks for reading! Subscribe for free to receive new posts.</p></div><p>Charging takes nine minutes.</p></div></div></article></body></html>
  has: [83 ferries, nine minutes]
  published: 2026-04-07
- about: a page whose text stands only in its linked data
  html: |
    <html><head><script type="application/ld+json">[{"@type":["NewsArticle"],"headline":"Keld opens bridge","datePublished":"2026-04-01T23:30:00-05:00",
    "articleBody":"Keld opened a cycle bridge over the harbour. It cost $14 million.","publisher":{"name":"Lantern Review"}}]</script></head><body><div id="__next"></div></body></html>
  title: Keld opens bridge
  has: [$14 million]
  published: 2026-04-01
- about: a whole page inside a form
  html: |
    <html><head><title>Water report</title></head><body><form id="aspnetForm"><div id="login"><input type="password"></div><div id="ctl00_Main"><h1>Water report</h1>
    <span id="ctl00_lblDate">Monday, April 6, 2026</span><p>Leaks fell by 15% last year.</p><p>Crews fixed 900 pipes.</p></div></form></body></html>
  has: [15% last year]
  published: 2026-04-06
- about: an article followed by the next one in an endless feed
  html: |
    <html><head><title>Tide array opens</title></head><body><main><article><h1>Tide array opens</h1><time datetime="2026-04-02">2 April</time><p>Dorrow opened a 30 MW tidal array.</p></article>
    <article><h1>Wind farm sold for a record sum after a long contest</h1><time datetime="2026-04-12">12 April</time><p>A fund paid $900 million for the 400 MW farm, which has run for a decade off the northern coast.</p></article></main></body></html>
  title: Tide array opens
  has: [30 MW]
  lacks: [$900 million]
  published: 2026-04-02
- about: a text in several parts between advertisements
  html: |
    <html><body><main><h1>Keld rebuilds</h1><div><div class="story-body"><p>For decades the town lived on fish, and when the boats left so did the young, who found work in the capital and seldom came back for more than a week in summer, as the mayor likes to recall. The cannery shut soon after that.</p></div></div>
    <div><div class="story-body"><p>Now cranes stand over the harbour again, and a battery maker has taken the cannery, which had stood empty for so long that birches grew from its gutters and gulls had the run of the packing hall.</p></div></div>
    <div><div class="story-body"><p>The firm says that it chose the site for its cheap power and its deep water, and that it has had no trouble in finding staff among those who once left, though it has trouble in housing them all.</p></div></div>
    <div><div class="story-body"><p>Rents have risen by 18% in a year, and the council, which sold its own flats long ago, is looking for land on which it could build some again, perhaps on the slope behind the old ice house.</p></div></div>
    <div><div class="story-body"><p>Not everyone is pleased, and a group of residents has asked for the lorries to be kept off the quay at night, when the sound of them carries across the water to the houses on the other side.</p></div></div></main></body></html>
  has: [lived on fish, by 18% in a year, the other side]
- about: a table with merged headings
  html: |
    <html><body><article><h1>Sales</h1><p>Sales by type are below.</p><table><thead><tr><th rowspan="2">Type</th><th colspan="2">Units</th></tr><tr><th>2024</th><th>2025</th></tr></thead>
    <tbody><tr><td><a href="/hp">Air-source heat pumps</a></td><td>39,900</td><td>48,200</td></tr></tbody></table></article></body></html>
  has: ["Type: Air-source heat pumps, Units 2024: 39,900, Units 2025: 48,200"]
- about: text that is struck out
  html: |
    <html><body><article><h1>Fares</h1><p>The fare is <del>$9</del> $7 from today, the operator said.</p></article></body></html>
  has: [$7 from today]
  lacks: [$9]
- about: a site name that ends in today
  html: |
    <html><body class="science-today"><div class="today-wrap"><div class="story"><h2>Reef recovers</h2><p>Coral cover on the reef rose to 38% this year, divers found.</p><p>Cooler water helped.</p></div></div></body></html>
  has: [38% this year]
- about: a readers' comment that is longer than the article
  html: |
    <html><body><div class="post"><h1>Bridge shuts</h1><p>The Keld bridge shut on Monday for repairs.</p></div><section id="disqus_thread" class="user-comments"><div><p>I heard from a friend of a friend that the bridge will in fact be demolished at a cost of $55 million, and that nobody on the council wants to say so before the election, which is typical of them and of this town in general.</p></div></section></body></html>
  has: [shut on Monday]
  lacks: [$55 million]
- about: a date given only as hours ago
  html: |
    <html><body><header>Wednesday 15 April 2026</header><article><h1>Port strike ends</h1><span class="timestamp">3 hours ago</span><p>The strike that began on 2 March 2026 ended today.</p></article></body></html>
  published: null
- about: a challenge page that answers 200
  html: |
    <html><head><title>Just a moment...</title></head><body><div class="main-content"><h1>news.example</h1><h2>Performing security verification</h2><noscript>Enable JavaScript and cookies to continue</noscript></div></body></html>
  state: unavailable
- about: a press-and-hold challenge
  html: |
    <html><head><title>Access to this page has been denied</title></head><body><p>Press &amp; Hold to confirm you are a human (and not a bot).</p><p>Reference ID 7f3a</p></body></html>
  state: unavailable
- about: a Korean firewall notice
  html: |
    <html><body><center><h2>웹 방화벽 보안 정책에 위배되어 차단되었습니다.</h2><p>Detect time 2026-04-15 10:11:12</p><p>관리자에게 문의하십시오.</p></center></body></html>
  state: unavailable
- about: a consent wall
  html: |
    <html><head><title>Your privacy choices</title></head><body><div><h1>We value your privacy</h1><p>We and our 842 partners store and access information on your device. Select Accept all to consent, or Manage settings to choose.</p></div></body></html>
  state: unavailable
- about: a waiting room
  html: |
    <html><body><h1>서비스 접속 대기 중입니다</h1><p>현재 접속자가 많아 잠시만 기다리시면 자동으로 접속됩니다.</p></body></html>
  state: unavailable
- about: a missing page under a clock and a long menu
  html: |
    <html><head><title>Page not found | Lantern Review</title><meta property="article:published_time" content="2026-04-15T10:00:00Z"></head><body><main><h1>Page not found</h1><p>Sorry about that.</p><p>Try the search box, or browse our sections.</p></main></body></html>
  state: dead
- about: a missing page in a playful voice
  html: |
    <html><head><title>404 - Lantern Review</title></head><body><main><h1>Well, this is awkward.</h1><p>Our reporters are on the case.</p></main></body></html>
  state: dead
- about: a Korean missing page with a list of news under it
  html: |
    <html><head><title>가람신문</title></head><body><div class="err"><p>요청하신 페이지를 찾을 수 없습니다.</p><p>입력하신 주소가 정확한지 다시 한번 확인해 주세요.</p></div>
    <div class="list"><h3>오늘의 주요 뉴스</h3><ul><li><a href="/1">한결건설, 8900억 원 철도 공사 수주</a><span class="date">2026.04.15</span></li></ul></div></body></html>
  state: dead
- about: an expired licence
  html: |
    <html><head><title>Lantern Review</title></head><body><article><h1>This article is no longer available</h1><p>Our licence for this agency story has expired.</p></article></body></html>
  state: dead
- about: a short report on a deletion
  html: |
    <html><body><article><h1>App pulled from stores</h1><p>The game Pictory has been removed from app stores after a privacy complaint.</p></article></body></html>
  has: [removed from app stores]
- about: a short Korean report on something that does not exist
  html: |
    <html><body><article><h1>유령 업체 적발</h1><p>경찰은 존재하지 않는 회사를 내세워 투자금 30억 원을 가로챈 일당을 붙잡았다고 밝혔다.</p></article></body></html>
  has: [30억 원]
- about: a short report on an outage
  html: |
    <html><body><article><h1>누리은행 앱 먹통</h1><p class="date">2026.04.14</p><p>누리은행이 긴급 점검에 들어가면서 앱 접속이 3시간 동안 차단됐다.</p></article></body></html>
  has: [3시간]
- about: a wall that only the linked data and a fade tell
  html: |
    <html><head><script type="application/ld+json">{"@type":"NewsArticle","headline":"Vantor reviews units","isAccessibleForFree":"False","datePublished":"2026-04-14"}</script></head>
    <body><article><h1>Vantor reviews units</h1><p>The group has hired bankers.</p></article></body></html>
  state: paywalled
- about: a wall in a dialog
  html: |
    <html><body><article><h1>Vantor reviews units</h1><p>The group has hired bankers.</p></article><dialog open><h2>You have reached your free article limit</h2><a href="/s">Subscribe</a></dialog></body></html>
  state: paywalled
- about: a wall beside the article
  html: |
    <html><body><main><article><h1>Vantor reviews units</h1><p>The group has hired bankers.</p></article><aside class="offer"><p>This story is for subscribers. Subscribe to read the full article.</p></aside></main></body></html>
  state: paywalled
- about: a login form in place of the article
  html: |
    <html><head><title>로그인</title></head><body><form><h2>로그인</h2><p>회원 아이디와 비밀번호를 입력해 주세요.</p><input name="id"><input type="password"></form></body></html>
  state: paywalled
- about: an open article under a subscriber banner
  html: |
    <html><body><header><p>Already a subscriber? <a href="/login">Log in</a></p></header><article><h1>Ferry returns</h1><p>The Holm ferry returned to service on Monday.</p>
    <div class="newsletter"><p>Sign up to read more stories like this in your inbox.</p></div></article><footer>Subscribe for unlimited access to Lantern Review.</footer></body></html>
  has: [returned to service]
  partial: false
- about: a page that only frames another
  url: https://blog.example/green/2233
  html: |
    <html><head><title>초록노트 : 블로그</title></head><body><iframe id="mainFrame" src="/PostView?blogId=green&logNo=2233"></iframe></body></html>
  forwards: https://blog.example/PostView?blogId=green&logNo=2233
- about: a page that forwards by script
  html: <html><head><script>location.replace("/m/story/7");</script></head><body></body></html>
  forwards: https://news.example/m/story/7
- about: an alert that the article is gone
  html: <script>alert("삭제되었거나 존재하지 않는 기사입니다."); location.href="/";</script>
  state: dead
