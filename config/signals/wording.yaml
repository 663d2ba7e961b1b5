# The word lists of the signal verifier, as `text/wordlists.py` compiles them.
# The judge decides whether a page backs a signal. These lists name a fault that it has found, tell
# a witness from hearsay, and count specifics.

# Names for a fault: the page hedges what the signal is certain of...
hedge:
  en: ['may(?!\W+\d)', might, 'could(?!\Wnot)', would, possibly, perhaps, 'potential(?:ly)?', 'likely', 'suggest(?:s|ed)?', 'up to', 'as (?:much|many) as', 'hopes? to', 'plans? to', 'aims? to', 'propos(?:es|ed|al)', 'consider(?:s|ing)', 'weighing', 'in talks', reportedly, allegedly, 'expect(?:s|ed)?', 'forecasts?', if, unless]
  ko: ['수도? 있', 가능성, '지도 모[른르]', 검토, '논의 중', 우려, 최대, 전망, 예상, 계획, 예정, 방침, 경우, '[가-힣]다면']
certain:
  en: [will, 'is (?:certain|sure|going) to', definitely, certainly, 'has', 'decided']
  ko: [것이다, 것이라, 확정, 확실, 결정, 한다, 했다, 된다, 됐다]
# Under a flag, the one for the other is a fault even where the judge sees none.
possible:
  en: ['may(?!\W+\d)', might, 'could(?!\Wnot)']
  ko: ['수도 있', 가능성, '지도 모[른르]']
future:
  en: [will]
  ko: [것이다, 것입니다]
# ...or the signal sweeps where the page's findings are narrow or early.
sweeping:
  en: [all, 'every(?:one|body|where)?', entire, whole, completely, worldwide, 'global(?:ly)?', nationwide, 'prov(?:e[sdn]?|ing)', proof, 'guarantee[sd]?', 'cure[sd]?', 'eradicate[sd]?', 'eliminate[sd]?', obsolete, 'the end of', 'revolution(?:ary)?', unprecedented, 'cause[sd]?', 'prevents?']
  ko: [모든, 전부, 전면, 누구나, 완전히, 전 세계, 전국, 입증, 증명, 보장, 완치, 정복, 근절, 종식, 종말, 소멸, 혁명, 대전환, 유발]
limited:
  en: [preliminary, pilot, 'small (?:study|trial|sample|survey|test|group)', 'early (?:results?|study|trial|tests?|research|findings)', 'in (?:the|a) lab(?:oratory)?', prototype, preprint, 'a single', 'just one', 'a handful of', 'too (?:early|small|soon)', volunteers, mice, rats, monkeys, 'animal (?:study|studies|tests?)']
  ko: [예비, 시범, 소규모, '초기 (?:단계|연구|결과)', 실험실, 시제품, '(?<![가-힣])한 곳', 생쥐, '(?<![가-힣])쥐[를에의]', 동물 실험, 세포 실험]

# A page that passes a claim on, or denies it, is no witness.
attributed:
  en: [according to, said, 'says?', told, 'report(?:s|ed)?', found, announced, 'accus(?:es|ed)', 'alleg(?:es|ed)']
  ko: [따르면, 밝혔, 밝혀, 말했, 발표, 설명했, 분석했, 조사 결과, 공시]
hearsay:
  en: ['rumou?r(?:s|ed)?', 'posts? (?:shared|on|says?|claim(?:s|ed|ing)?)', 'not confirmed', 'claim(?:s|ed|ing)? that', '(?:a|the) claims?', viral, '(?:social media|online|blog|forum) posts?', 'reports? (?:that|said|suggest(?:ed)?)', speculation, 'circulat(?:es|ed|ing)', reportedly, unconfirmed, '(?:is|are) said to']
  ko: [소문, '주장[이은을]', 루머, 풍문, '게시[글물]', '(?:매각|인수|합병|폐쇄|철수|위기|파산|부도)설', '는 (?:보도|글|이야기|말|내용이)', 다고 한다]
denial:
  en: ['den(?:y|ies|ied|ial)', untrue, 'not true', '(?:is|are|was|were|as) (?:false|fake|baseless|unfounded|a hoax|wrong|incorrect)', 'false (?:claims?|reports?|rumou?rs?)', falsely, 'debunk(?:s|ed)?', 'no (?:such|plans?|intention|truth)', 'refute[sd]?', 'retract(?:s|ed)?', 'dismiss(?:es|ed)', 'reject(?:s|ed) (?:the )?(?:reports?|rumou?rs?|claims?)']
  ko: [사실 무근, '사실이 아[니닌님닙]', '사실과 다[르른릅]', '부인[했하한]', 허위, 가짜 뉴스, 오보, 낭설, 일축, '근거가? 없', '바[가는]? 없', '계획[이은도]? (?:전혀 )?없']
# A denial of what was said just before.
denies_it:
  en: ['(?:deny|denies|denied|dismissed|rejected|refuted|retracted) (?:it|this|(?:the|these|those|such) (?:reports?|rumou?rs?|story|claims?))', '(?:this|that|it|reports?|rumou?rs?|story|claims?) (?:is|are|was|were) (?:[a-z]+ly )?(?:false|untrue|not true|fake|baseless|a hoax)']
  ko: [사실 무근, '사실이 아[니닌님닙]', '사실과 다[르른릅]', 이를 부인, '오보(?:라|였|로)', 낭설]

# Time. The first list is wrong of any page that is outdated, and the second of one a year old.
just_now:
  en: ['(?:this|last) week', '(?<!usa\W)today(?![''’])', yesterday, '(?:has|have) just', 'just (?:announced|launched|opened|released|unveiled)']
  ko: ['(?:이번|지난) 주(?![가-힣]{2})', '오늘(?![가-힣])', '어제(?![가-힣])', 방금]
lately:
  en: ['(?:this|last) month', this year, recently, 'in recent (?:days|weeks)']
  ko: ['(?:이번|지난) 달', 이달, 올해, '최근(?!\W\d)']
now:
  en: [now, currently, at present, latest]
  ko: [현재, 지금, 최신]
last_year: [last year, 지난해, 작년]
this_year: [this year, 올해, 금년, 연내]
next_year: [next year, 내년]
since:
  en: [since, than, compared, versus, '(?:up|down) (?:\S+ )?(?:from|on)', founded, established]
  ko: [대비, 보다, 이후, 이래, 부터, 에 비해, 설립, 창업]

# Specifics that neither digits nor capitals show.
actor: ['[가-힣]{2,8}(?:전자|은행|그룹|공사|공단|재단|협회|병원|대학교?|연구[원소]|위원회|항공|건설|제약|바이오|화학|중공업|조선|자동차|물류|통신|증권|보험|에너지|식품|마트|제철|산업|테크|모빌리티|로보틱스)(?:[은는이가의와과,]|에서)', '(?m:^)[가-힣]{3,10}(?<!업계)(?<!기업)(?<![들사체]),\s', '[가-힣]{2,4}\s(?:대표|장관|교수|의원|회장|사장|대통령|총리|지사)', '(?<![가-힣])(?!일부|대부|업계|회사|전문가|관계자|회원|상인|주민)[가-힣]{3,10}(?<!들)[은는이가]\s(?=.{0,120}(?:밝혔|발표했|공시했))', '[가-힣]{2,6}(?<!도)(?:시|군|청)[은는이가](?![가-힣])']
place: ['[가-힣]{2,4}(?<!도)(?:시|군|구|도|항|공항|단지)(?:에서?|의)(?![가-힣])', '서울|부산|대구|인천|광주|대전|울산|제주|미국|중국|일본|한국|유럽|영국|독일|프랑스']
mechanism:
  en: [using, through, via, 'by\s[a-z]+ing', because, due to, thanks to, powered by]
  ko: ['[을를] (?:통해|이용|활용|사용|투입|도입)', 때문, 덕분, '로 인[해한]', 방식으로, 기반]
not_names: [ai, it, tv, ceo, 'evs?', sns, mz, 'gen z', '(?:mon|tues|wednes|thurs|fri|satur|sun)day', life, work, change, demand, nobody, 'some[a-z]+', 'every[a-z]+']

# What stands in `source` or `author` when there is no name, and what names may add or drop.
nameless:
  en: [unknown, 'n/?a', none, 'null', anonymous, various, staff, 'editor[a-z]*', desk, newsroom, team, admin, news agencies, google news, naver]
  ko: [미상, 알 수 없음, 취재팀, '편집[국부팀]', 뉴스팀, 온라인, 관리자, 네이버, 구글 뉴스]
name_padding:
  en: [the, news, newsroom, online, blog, magazine, insights, inc, ltd, com, www, by, dr, reporter]
  ko: ['(?:선임|전문|수석|인턴|객원)?기자', 특파원, 닷컴, 인터넷, '\(주\)']
