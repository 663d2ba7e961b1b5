# How pages are read. The lists are compiled by `text/wordlists.py`, and match in any case.

# What a site says in place of an article. These count only on a page with little else.
not_found:
  - '\b(?:error|http) ?40[4]\b|\b404 ?(?:error|[-:|–]|not found|page)|^\W*404\W*$'
  - '\b(?:page|article|story|post|content|file|document|item|url|link)\b.{0,60}\bnot (?:be )?found'
  - '^\W*not found\W*$|\bnothing (?:was )?found|\bnothing (?:to see )?here\b|\bno such (?:page|article|story)'
  - '(?:can ?not|can[’'']t|could ?n[o’'']t|unable to|did ?n[o’'']t)(?: seem to| be)? (?:find|found|locate)'
  - '(?:does ?n[o’'']t|no longer) exists?\b|\bno longer (?:available|online|here|be available)'
  - '(?:has|have|had) (?:been |since been )?(?:removed|deleted|moved|withdrawn|taken down|unpublished|expired)'
  - '(?:page|article|story|post|content) (?:was|is) (?:removed|deleted|withdrawn|taken down|missing|gone)'
  - '(?:page|article|story|post)\b.{0,40}\b(?:is ?n[o’'']t (?:here|available)|gone missing)'
  - '\b(?:page|story|article) has gone\b|\bmistyped\b'
  - '\b(?:broken|dead) link\b|\blink (?:may be|is|might be) (?:broken|out of date|outdated)'
  - '찾을 ?수 ?(?:가 )?없|찾지 못했|존재하지 ?않|없는 (?:페이지|기사|주소|게시|글)'
  - '삭제(?:된|되었|됐|되어|돼|하였)|잘못된 (?:주소|경로|접근|요청|URL)|주소가 (?:잘못|변경|바뀌)'
  - '(?:기사|게시물|게시글|페이지|콘텐츠|글|자료)[가이은는]? ?(?:없습니다|만료|내려|이동되)'
  - '더 ?이상 (?:제공|서비스|볼 수|이용할 수)|(?:서비스|게시|제공) 기간이 (?:만료|끝|지[나난났]|종료)'
paywall:
  - '(?:subscribe|subscription|sign in|sign up|log ?in|register|become a (?:member|subscriber)|upgrade|join)\b.{0,60}\bto (?:continue|keep reading|read (?:on|more|the|this)|unlock|view (?:the|this)|(?:get |gain )?(?:full |unlimited )?access|see the)'
  - 'to (?:continue|keep) reading|to read (?:the (?:full|rest)|this (?:article|story))'
  - '\b(?:subscribers?|members?)[- ]only|(?:for|to) (?:our )?(?:paid |paying |premium |registered )?(?:subscribers|members) only'
  - '(?:reserved for|exclusive to|only (?:available )?(?:for|to)|available (?:only )?to|(?:article|story|post|content) is for) (?:our )?(?:paid |paying |premium |registered )?(?:subscribers|members|users|readers)'
  - 'already a (?:subscriber|member)|subscription (?:is )?required|(?:login|sign-in) (?:is )?required'
  - 'you(?:[’'']ve| have) (?:reached|used|read)\b.{0,40}\b(?:limit|free (?:articles|stories))'
  - '(?:must|need to) (?:be )?(?:log|sign)(?:ged|ed)? ?in|unlock (?:this|the full) (?:article|story)'
  - '유료 ?(?:회원|구독자?|독자) ?(?:전용|만|에게만|이 되)|유료 ?(?:기사|콘텐츠|서비스)입니다|(?:구독자|회원|멤버십) ?전용'
  - '(?:로그인|구독|가입|결제)(?:을|를)? ?(?:하시면|하면|하고|후|한 뒤|하신 후|해야|하셔야).{0,40}(?:읽|보실|볼 수|보세요|열람|이용|확인)'
  - '(?:로그인|구독|결제)[이가] 필요|(?:읽으|보|열람하)시?려면.{0,30}(?:로그인|구독|가입|결제)'
  - '무료 (?:기사|열람).{0,20}(?:모두|초과|소진)'
  - '(?:keep|continue) reading (?:with|for|by|when)|(?:unlimited|full|digital) access (?:to|for|from|with)|start your (?:free )?trial'
  - '(?:this|the) (?:full |premium )?(?:article|story|content|report) (?:is|requires)\b.{0,40}\b(?:subscri[a-z]+|premium|member|locked|log ?in)|purchase (?:this article|access)|access through your institution'
  - '(?:프리미엄|유료|멤버십|구독|정) ?(?:회원|독자|자).{0,12}(?:만|전용).{0,20}(?:공개|제공|열람|읽|보실|볼 수|이용)|이어서 (?:읽|보)[으시]'
# A line with one of these offers something other than the article, or quotes a wall.
other_offer: [newsletter, inbox, comment, 뉴스레터, 댓글, '["“].{10,80}["”]']
bot_wall:
  - 'just a moment|attention required|access\b.{0,30}\bdenied|security verification|request (?:was )?(?:blocked|rejected)|captcha'
  - 'are you (?:a )?(?:robot|human)|(?:that|verify|confirm|prove) you(?:[’'']re| are) (?:a |not a )?(?:human|robot|bot)'
  - 'checking (?:your browser|if the site)|unusual (?:traffic|activity)|automated (?:access|requests|traffic)'
  - 'enable (?:javascript|js|cookies)|javascript (?:is )?(?:required|disabled|must be)|pardon our interruption'
  - 'too many requests|security check|before you continue|not available in your (?:country|region)'
  - 'we value your privacy|(?:accept|consent to) (?:all )?cookies|manage (?:your )?(?:consent|privacy|cookie)'
  - '방화벽|보안 ?정책|접속 ?대기|접속자가 많'
  - '로봇이 아[닙님닌]|자동 ?(?:입력|접속|수집) ?방지|보안 ?(?:문자|확인|검사)|비정상적인 (?:접근|접속|트래픽|요청)'
  - '접[근속]이 (?:차단|제한|거부)|자바스크립트를 (?:활성화|켜|사용)|사람인지 확인'
outage:
  - '(?:under|down for|scheduled|undergoing) maintenance|temporarily (?:unavailable|down)|service unavailable'
  - 'internal server error|bad gateway|be (?:right )?back (?:soon|shortly)|database (?:connection )?error'
  - '(?:서비스|시스템|서버|정기|긴급) ?점검|일시적(?:인|으로) (?:오류|장애|이용|접속)'
# A notice counts only in a line that speaks to the reader, or of the page itself...
addresses_the_reader:
  - '\b(?:page|article|story|post|content|document|link|url|site|website|server|service|request|access|you|your|we|sorry|oops|please|error|40[34]|captcha|javascript|verification)\b'
  - '^\W*(?:not found|nothing (?:was )?found|just a moment|attention required|too many requests|bad gateway|security check)\b'
  - '니다|세요|시오|[어아해]요|페이지|^.{0,12}(?:기사|게시물|게시글|점검|접근|접속|확인)(?: 중| 안내| 없음)?$'
# ...and not on a page that reports something.
reports: ['\b(?:said|says|told|reported|according to|(?:study|survey|report) (?:has )?(?:found|shows))\b', '\d%|[$€£]\d{2}', '(?<!니)다\.$']

# Labels of dates in a byline.
published: [입력, 승인, 등록, 작성, 발행, 게시, 게재, 송고, 배포, 보도일, published, posted, released, issued, filed]
modified: [수정, 업데이트, 갱신, updated, modified, revised, edited, reviewed]

# Lines that publishing systems put into the article's own box.
furniture: ['무단 ?(?:전재|복제)', '재배포 ?금지', '^\W*저작권자', '^share (?:this|on)\b']

# Headings over other stories.
elsewhere:
  - '(?:related|recommended|more|other|top|latest|popular|trending|similar)(?: \w+)? (?:stories|articles|news|posts|reads?|reading|coverage|content|links)'
  - 'related|recommended(?: for you)?|trending(?: now)?|references|bibliography|참고 ?문헌|most (?:read|popular|viewed|shared)|read (?:more|next|also)'
  - '(?:see|read) also|also (?:read|in the news|today|on .{1,30})|more (?:from|on|in) .{1,40}|you (?:may|might) (?:also )?(?:like|be interested in)|in other news|up next|don[’'']t miss|(?:\d+ |reader )?comments'
  - '(?:오늘의 |실시간 )?(?:관련|추천|인기|주요|최신|다른|연관|이전|다음) ?(?:기사|뉴스|글|콘텐츠)(?: 더 ?보기)?|.{0,12}(?:많이|함께) ?(?:본|읽은|보면 좋은|읽으면 좋은|볼만한) ?(?:기사|뉴스)|.{0,30}의 다른 (?:글|기사)|.{0,12}댓글(?: ?\d+)?'
