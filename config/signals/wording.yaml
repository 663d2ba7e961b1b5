# The wording by which signals are compared with their sources.
# `en` entries match as whole words in any case, `ko` entries anywhere. All are regular expressions.

# Something is only possible, or only rumoured.
possible:
  en: ['(?-i:may)(?! \d)', '(?<=[a-z] )(?<!in )(?<!by )(?<!from )(?<!since )(?<!until )(?<!of )(?<!on )(?<!last )(?<!next )(?<!this )(?<!early )(?<!late )(?<!and )May(?= (?-i:[A-Z])[a-z]+ )', might, 'could(?! not)', possibly, perhaps, potentially, 'potential to', 'a (?:chance|possibility|risk) (?:of|that)', 'at risk of', 'it is possible', 'hopes? to', '(?:is|are|was|were) (?:considering|weighing|exploring|mulling|studying whether)', 'considers|weighs|mulls', 'in (?:early )?talks', reportedly, 'rumou?r(?:s|ed)?', allegedly, '(?:is|are) said to', unconfirmed]
  ko: ['수도? ?있[다을어고으겠습지]', 가능성, '지도 모[른르]', '(?:검토|논의|고려|협의) ?(?:중|하고 있|한다)', 소문, '이야기가 (?:나[왔온]|돈|돌)', 우려가, '여지가 있']
# What else keeps a statement short of a fact.
cautious:
  en: [can, would, 'suggest\w*', 'appears? to', 'seems? to', '(?:un)?likely', probably, 'propos\w+', 'aims?', 'seeks?', 'warn\w*', 'risks?', 'potential', 'possible', 'hop(?:es?|ing)', 'consider\w*', 'talks', 'scenario', 'unnamed', 'anonymous', 'promis\w+']
  ko: ['수도? ?있', 시사, '것으로 (?:보[인이였]|알려|전해)', 듯, 검토, 논의, 추진, 우려, 목표, 잠재, 시나리오, 익명, 경고]
conditional:
  en: ['(?<!even )(?<!as )if', unless, provided that, assuming, subject to]
  ko: ['(?<!의) 경우(?:에는?)?(?= )', '[가-힣]다면', 전제로]
forecast:
  en: ['expect(?:s|ed)?', 'project(?:s|ed) (?:to|that)', 'projections?', 'forecasts?', 'predict\w*', 'estimat\w+']
  ko: [전망, 예상, 예측, 추정, 추산, 기대, 관측, '내다[봤본]']
planned:
  en: ['plans? to', 'planning to', 'intends? to', 'aims? to', 'propos(?:es|ed|ing|al)', 'draft (?:law|bill|rule)']
  ko: [계획, 예정, 방침, '추진(?:한다| 중|하기로)', 발의, '입법 ?예고']
certain:
  en: [will, 'is (?:certain|sure|going) to', definitely, certainly]
  ko: ['것이다', '것이라', '[가-힣](?<!있)(?<!없)다$', 확정, 확실]
attributed:
  en: [according to, said, 'says?', told, 'reports?', reported, 'found', announced]
  ko: [따르면, 밝혔, 밝혀, 말했, 발표, 설명했, 분석했, 조사 결과, 공시]
# A claim that the page only passes on.
hearsay:
  en: ['rumou?rs?', 'claim(?:s|ed|ing)? that', '(?:a|the) claims?', viral, '(?:social media|online|blog|forum) posts?', 'posts? (?:shared|on|says?|claim\w*)', 'reports? (?:that|said|suggest\w*)', speculation, 'circulat\w+', reportedly]
  ko: [소문, '주장[이은을]', 루머, 풍문, '게시[글물]', '(?:매각|인수|합병|폐쇄|철수|위기|파산|부도)설', '는 (?:보도|글|이야기|말|내용)', '다고 한다']
denied:
  en: ['den(?:y|ies|ied|ial)', 'untrue', 'not true', '(?:is|are|was|were|as) (?:false|fake|baseless|unfounded|a hoax|wrong|incorrect)', 'false (?:claims?|reports?|rumou?rs?)', falsely, 'debunk\w*', 'no (?:such )?(?:plans?|intention)', 'no truth', 'ruled? out', 'refut\w+', 'retract\w+', '(?:dismiss|reject)\w* (?:the |a |online )?(?:reports?|rumou?rs?|claims?|speculation)']
  ko: ['사실 ?무근', '사실이 아[니닌님닙]', '사실과 다[르른릅]', '부인[했하한]', '허위(?: ?사실|라|로 )', '가짜 ?뉴스(?:라|로|였|다)', 오보, 낭설, 일축, '근거(?:가)? 없', '계획[이은도]? (?:전혀 )?없']
# A denial of what was said just before.
denies_it:
  en: ['(?:den(?:y|ies|ied)|dismiss\w+|reject\w+|refut\w+|retract\w+) (?:it|this|(?:the|these|those|such) (?:reports?|rumou?rs?|story|claims?))', '(?:this|that|it|(?:the|these) (?:reports?|rumou?rs?|story|claims?)) (?:is|are|was|were) (?:\w+ly )?(?:false|untrue|not true|fake|baseless|a hoax)']
  ko: ['사실 ?무근', '(?:^|[은는이가,] [“"]?)(?:전혀 )?사실(?:이 아[니닌님닙]|과 다[르른릅])', '이를 부인', '오보(?:라|였|로)', 낭설]
# What takes back hearsay, though it would not take back a fact.
discredited:
  en: ['no such', 'no (?:evidence|record)', 'not the case', misleading, 'fabricat(?:ed|ion)', 'false', 'never (?:happened|said|made)']
  ko: ['(?:그런|그러한|해당) (?:사실|일|결정|적)[이은도]? 없', '(?:바|적)[가이는은]? 없', 거짓, 허위, '확인되지 않']

# The source's findings are narrow or early.
limited:
  en: [preliminary, pilot, 'small(?:-scale)? (?:study|trial|sample|survey|test|group)', 'early(?:-stage)? (?:results?|study|trial|tests?|research|findings)', 'in (?:the |a )?(?:lab|laboratory)', 'lab(?:oratory)? (?:tests?|study|samples?|conditions|experiments?)', prototype, 'proof.of.concept', 'peer.review\w*', preprint, 'simulations?', 'anecdot\w+', '(?:a single|just one|only one|one of its)', 'a handful of', '(?:not|never|yet to) (?:yet )?(?:been|be) (?:tested|tried|proven|replicated|confirmed)', 'too (?:early|small|soon)', 'caution\w*', 'not representative', 'on a trial basis', volunteers]
  ko: [예비, 시범, '시험 ?(?:운[영행]|적용|도입|삼아)', 소규모, '초기 ?(?:단계|연구|결과)', 실험실, 시제품, '동료 ?(?:평가|심사)', 시뮬레이션, 모의, '(?:한|1) ?(?:곳|개 ?(?:매장|점포|학교|지점))', '표본이 (?:작|적)', 일반화, '(?:추가|후속) ?(?:연구|검증)', '검증되지', '단정[하할]', '이르다']
one_site:
  en: ['(?:at|in|of|from) (?:just |only )?(?:one|a single) (?:\w+ )?(?:firm|company|school|store|shop|branch|hospital|clinic|town|village|farm|factory|site|office|class)']
  ko: ['(?<![가-힣])(?:한|1개?) ?(?:곳|회사|기업|업체|학교|학급|매장|점포|지점|병원|마을|농가|공장)(?:에서|의|[을를])']
not_in_people:
  en: [mice, 'mouse (?:study|model)', rats, monkeys, zebrafish, fruit flies, 'animal (?:study|studies|tests?|models?)', 'in animals', 'in a (?:petri )?(?:dish|test tube)', 'cell cultures?', 'lab-grown cells']
  ko: [생쥐, '(?<![가-힣])쥐(?:[를에의] |에서|에게| )', '동물 ?실험', '세포 ?실험', 초파리]

# Sweeping words. A signal may use one only if its source has a word of the same kind, or of `also`.
sweeping:
  everyone:
    en: [all, 'every\w*', 'entire\w*', 'whole', 'universal\w*', 'across the (?:\w+ )?(?:industry|sector)', completely, totally, industry.wide]
    ko: [모든, 전부, 전체, 전면, 누구나, '(?<![가-힣])전 (?:산업|업종|직원|지점|노선|매장|국민|분야)', 완전히, 전반]
    also: {en: [each, across, 'full\w*', total], ko: [모두, 전원, '전 ', 완전, 전역, '각 ']}
  everywhere:
    en: [worldwide, 'global(?:ly)?', nationwide, '(?:across|around|throughout) the (?:world|country|nation)']
    ko: ['전 ?세계', 세계적, 전국, 인류]
    also: {en: ['world\w*', 'national\w*', country, countries, 'international\w*'], ko: [세계, 글로벌, '국[가내제]', 각국]}
  proof:
    en: ['prov(?:e[sdn]?|ing)', proof, 'conclusive\w*', 'definitive\w*', 'guarantee\w*']
    ko: [입증, 증명, 보장, 확증]
  ending:
    en: ['cure[sd]?', 'eradicat\w+', 'eliminat\w+', obsolete, 'wipes? out', '(?:will|to) end', 'ends', 'the end of', 'disappear\w*', 'extinct\w*', 'solve[sd]?']
    ko: [완치, 정복, 근절, 종식, 종말, 소멸, '사라[진질졌]', 퇴출, '끝[났난]']
  upheaval:
    en: ['revolution\w*', 'paradigm', 'unprecedented', 'game.chang\w+', 'new era', 'the norm', 'mainstream']
    ko: [혁명, 대전환, 패러다임, 판도, '전례 ?없', 대세, '시대가 (?:열|왔)']
# News that a title may tell only if the page has a word of the same kind.
drastic:
  failure:
    en: ['bankrupt\w*', 'insolven\w+', 'goes bust', 'went bust', 'liquidation', 'receivership']
    ko: [파산, '(?<![가-힣])부도', 도산, 법정관리, 회생절차]
  death:
    en: ['die[sd]', 'deaths?', 'kill(?:s|ed)', 'fatal\w*', deadly]
    ko: [사망, '숨[져졌진지]', 별세, 희생자]
  crime:
    en: ['fraud\w*', 'arrest\w*', 'indict\w+', 'brib\w+', 'embezzl\w+', 'jailed', 'detain\w*', 'scams?']
    ko: ['(?<![가-힣])사기(?![가-힣]{2})', 구속, 체포, 기소, 횡령, 뇌물]
  dismissal:
    en: ['lay.?offs?', 'la(?:ys?|id|ying) off', 'job (?:cuts|losses)', '(?:cut|shed|ax|slash|los|eliminat)\w* (?:\S+ ){0,3}(?:jobs|roles|positions|staff|workers|employees)', 'redundanc\w+', 'dismiss\w*']
    ko: [감원, 해고, 구조조정, 희망퇴직, '(?:인력|직원|일자리).{0,16}(?:줄|감축)']
association:
  en: ['link(?:s|ed)? (?:to|with|between)', 'associat(?:ed with|ion between)', 'correlat\w+']
  ko: [연관, 상관, '관련[이성]']
causation:
  en: ['caus(?:es?|ed|ing)', 'leads? to', 'prevents?', 'triggers?', 'makes? people']
  ko: [유발, 원인이, '일으[킨키켰]', 초래, 예방한다]

# The thing has just happened, or holds now.
recent:
  en: ['(?:earlier )?(?:this|last) (?:week|month)', this year, today, yesterday, recently, '(?<=has |ave )just', 'just(?= [a-z]+ed\b)', 'in recent (?:days|weeks)']
  ko: ['이번 ?(?:주|달)에?(?![가-힣])', '지난 ?(?:주|달)에?(?![가-힣])', '이달(?: 들어|에)?(?![가-힣])', '올해(?: 들어)?(?![가-힣])', '오늘(?![가-힣])', '어제(?![가-힣])', '최근(?: 들어|에)?(?![가-힣])(?! \d)', 방금]
current:
  en: [now, currently, at present, latest, 'new (?:data|figures|survey|study)']
  ko: [현재, 지금, 최신]
last_year:
  en: [last year, 'a year (?:ago|earlier)']
  ko: [지난해, 작년, 전년]
this_year:
  en: [this year, 'year.end', end of the year]
  ko: [올해, 금년, 연내, 연말, '올 [상하]반기']
next_year:
  en: [next year]
  ko: [내년]
# A year beside one of these is the base period of a statistic.
statistic:
  en: [as of, census, 'survey\w*', data, 'figures?', statistics, 'poll\w*', 'measured', 'collected', 'count(?:ed)?']
  ko: [기준, 조사, 통계, 집계, 자료, 수치]
# A year after (English) or before (Korean) one of these is only compared with, or counted from.
since:
  en: ['(?:since|than(?: in)?|compared (?:to|with)|(?:up|down) (?:\S+ )?(?:from|on)|from \S+ in|versus|below|above|(?:founded|established|built|formed) in)(?: \w+)? ?$']
  ko: ['^ ?(?:[\d.,%]+ ?)?(?:대비|보다|이후|이래|부터|에 비해|[과와] 비교|에? ?(?:설립|창업))']

# What a figure is compared with, and what it is counted over. A signal may not swap one for another.
bases:
  compared_with:
    year:
      en: ['year.(?:on|over).year', yoy, 'a year (?:earlier|ago|before)', '(?:from|on|than|with|over) (?:the )?(?:previous|prior|last) year', 'same \w+ (?:of )?last year']
      ko: ['(?:전년|작년|지난해)도? ?(?:(?:동[월기]|같은 ?(?:기간|달|분기)) ?)?(?:대비|보다|에 비해)', '1년 ?(?:전보다|전에 비해|새)']
    quarter:
      en: ['quarter.(?:on|over).quarter', '(?:from|on|than|with|over) (?:the )?(?:previous|prior|last) quarter']
      ko: ['(?:전|직전|지난) ?분기 ?(?:대비|보다|에 비해)', '전기 ?대비']
    month:
      en: ['month.(?:on|over).month', 'a month (?:earlier|ago|before)', '(?:from|on|than|with|over) (?:the )?(?:previous|prior|last) month']
      ko: ['(?:전월|전달|지난달) ?(?:대비|보다|에 비해)', '한 ?달 ?(?:전보다|새)']
    week:
      en: ['week.(?:on|over).week', 'a week (?:earlier|ago|before)', '(?:from|on|than|with|over) (?:the )?(?:previous|prior|last) week']
      ko: ['(?:전주|지난주) ?(?:대비|보다|에 비해)']
  counted_over:
    year:
      en: ['(?:a|per|each|every) year(?! (?:earlier|ago|before|later))', 'annual(?:ly)?', yearly]
      ko: [연간, 매년, 해마다, 연평균, '(?<![가-힣0-9])연 ?(?=\d)', '한 ?해']
    month:
      en: ['(?:a|per|each|every) month(?! (?:earlier|ago|before|later))', 'monthly(?! (?:decline|fall|rise|drop|gain|increase))']
      ko: ['(?<![0-9개])월간', 매달, 매월, 월평균, '(?<![가-힣0-9])월 ?(?=\d)', '한 ?달에']
    week:
      en: ['(?:a|per|each|every) week(?! (?:earlier|ago|before|later))', weekly]
      ko: [매주, '(?<![가-힣0-9])주당', 일주일에]
    day:
      en: ['(?:a|per|each|every) day(?! (?:earlier|ago|before|later))', daily]
      ko: [매일, 일평균, '하루(?:에| 평균)? ?(?=\d)']

# Shares and multiples in words.
shares:
  parts: {third: 3, quarter: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10}
  ordinals: {second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}
  multiples: {doubled: 2, tripled: 3, trebled: 3, quadrupled: 4}
  half:
    en: ['(?<!first )(?<!second )(?<!a )half(?= of | that | the | its | their )', '(?<=in |by )half', 'halv(?:ed|es|e|ing)']
    ko: [절반, 반토막, '반으로(?= )']

# Specifics.
actor:
  en: ['(?m:^)(?!(?:it|he|she|this|that|there|one|life|work|change|demand|nobody|some\w*|every\w*) )(?-i:[A-Z])\w+(?<!s) (?:says|said|announced|claims|plans|has [a-z]+ed|will|[a-z]+ed)']
  ko: ['[가-힣]{2,8}(?:전자|은행|그룹|공사|공단|재단|협회|병원|대학교?|연구[원소]|위원회|항공|건설|제약|바이오|화학|중공업|조선|자동차|물류|통신|증권|보험|에너지|식품|마트|제철|산업|테크|모빌리티|로보틱스)(?:[은는이가의와과,]|에서)', '(?m:^)[가-힣]{3,10}(?<!업계)(?<!기업)(?<!들)(?<![사체]), ', '[가-힣]{2,4} (?:대표|장관|교수|의원|회장|사장|대통령|총리|지사)', '(?<![가-힣])(?!일부|대부|업계|회사|전문가|관계자|회원|상인|주민)[가-힣]{3,10}(?<!들)[은는이가] (?=.{0,120}(?:밝혔|발표했|공시했))', '[가-힣]{2,6}(?<!도)(?:시|군|청)[은는이가](?![가-힣])']
place:
  en: ['(?:in|at|near|across|from) (?:the )?(?-i:[A-Z][a-z]+)']
  ko: ['[가-힣]{2,4}(?<!도)(?:시|군|구|도|항|공항|단지)(?:에서?|의)(?![가-힣])', '서울|부산|대구|인천|광주|대전|울산|제주|미국|중국|일본|한국|유럽|영국|독일|프랑스|인도[의에가는 ]']
mechanism:
  en: [using, through, via, 'by [a-z]+ing', because, 'due to', 'thanks to', 'powered by']
  ko: ['[을를] (?:통해|이용|활용|사용|투입|도입)', 때문, 덕분, '(?:으)?로 인[해한]', 방식으로, 기반]
# Capitalised words that name nobody.
not_names: [I, AI, IT, TV, CEO, EV, EVs, SNS, MZ, Gen, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

# What stands in `source` or `author` when there is no name, and what names may add or drop.
nameless:
  en: [unknown, 'n/?a', none, 'null', anonymous, various, staff, 'editor\w*', desk, newsroom, team, admin, 'news agencies', google news, 'naver(?: news)?']
  ko: [미상, 알 수 없음, 취재팀, '편집[국부팀]', 뉴스팀, 온라인, 관리자, 네이버, '구글 ?뉴스']
name_padding:
  en: [the, news, newsroom, online, blog, magazine, insights, inc, ltd, com, www, by, dr, reporter]
  ko: ['(?:선임|전문|수석|인턴|객원)?기자', 특파원, 닷컴, 인터넷, '\(주\)']
