# How reports speak of the future. Entries are written as in wording.yaml.

certainty:
  # Sure whatever follows.
  outright: ['(?:zero|no) chance of (?:a )?los[a-z]+', 'impossible to (?:lose|fail)',
      'loss(?:es)? (?:is|are) impossible', '틀림 없(?:이|습|다|는|음|어)', '(?:의심|이견)(?:할|의)? 여지(?:가|도)? 없', 불 보듯, 따 놓은 당상,
      떼어 놓은 당상, 백발백중, '필승(?=\s?(?:전략|투자|공식))',
      '(?:수익|수익률|원금|상승|성과|성공|이익)(?:을|이|은|까지|도)? (?:100% |확실히 |완벽히 |완전히 )?보장(?:합|한다|됩|된다|해\s?[드줍준]|되[므니며어]|하[므니며]|된\s?(?:셈|것))',
      '보장된 (?:수익|상승|성과)', '(?:장담|단언)(?:합|한다|컨대|하건대|할\s?수\s?있)', '100% (?:확실|확신|안전|수익을|오[르릅른]|상승합|일어[납난]|성공)',
      '(?:오르|상승하|회복하|회복되|반등하|우상향하)(?:게|기) (?:되어\s?있|돼\s?있|마련)',
      '(?:손실|손해|하락|잃을|떨어질|실패)(?:을|할|볼|날|이|\s볼|\s날)? (?:가능성|위험|걱정|염려|일|리)(?:이|은|가|는|도)? (?:전혀|아예|절대|0|제로)',
      '(?:떨어질|하락할|잃을|실패할|손해\s?볼|손실\s?[볼날]) (?:리|일)(?:가|는|이|은)? 없', '(?:오를|상승할|반등할|벌|성장할) 수 밖에 없', 'guarantee[sd]?',
      undoubtedly, 'without (?:a |any )?(?:doubt|question)', no doubt, 'beyond (?:any )?doubt',
      'sure (?:thing|bet|fire|winner)', "can(?:no|['’])t (?:possibly )?(?:lose|fail|go wrong|go down|fall)",
      'can only (?:go up|rise|climb|grow)', 'no (?:way|chance) (?:that )?(?:you|it|this|of los)[a-z]*',
      'risk free (?:profit|gain|way|bet|money)s?',
      '(?:zero|no) (?:downside )?risk(?=\s(?:of\s(?:a\s)?los|at\sall|whatsoever)|[.,!])',
      '100% (?:certain|sure|safe|confident)',
      '(?:completely|totally|perfectly|absolutely) (?:safe|secure|certain|risk free)', foolproof,
      'no question(?=\s(?:that|about))', foregone conclusion, slam dunk, no brainer, mark my words,
      '(?:손실|손해)(?:이|의)? (?:걱정|염려|위험) 없이 [가-힣\s]{0,8}수익', '기정 사실(?:입|이다)', '시간 문제(?:입|이다|일\s뿐)',
      'only a matter of time']
  # Sure only of an outcome: they also stress duties and plain facts.
  emphatic: ['확실(?<!불확실)(?:히|하게|합니다|하다|하므로|하니|하며|하고|해서|시|한|함)', 반드시, '확실(?<!불확실)(?=\s?(?:[\n.!|)]|$))',
      '꼭(?<![가-힣]꼭)(?![가-힣])', 무조건, '분명(?<!불분명)(?:히|합니다|하다|(?=\s))', 필연적, 기필코, 필시,
      '(?:항상|언제나)(?=\s(?:오[르릅른]|상승|우상향|회복|수익을|이[기깁긴]))', '확신(?:합니다|한다)', 'absolutely(?=\s(?:going|will))', 어김 없이,
      '명백(?:합니다|하다)', '자명(?:합니다|하다)', definitely, certainly, surely, 'inevitabl[ey]', unquestionably,
      '(?:is|are) (?:all but |absolutely |virtually )?(?:certain|sure|bound|destined|assured)', 'for (?:sure|certain)',
      a certainty, 'always(?=\s(?:go|rise|recover|outperform|beat|bounce|come|win|pay|make|deliver))', will always,
      without fail]
  # Emphatic too, and a negation only makes them surer.
  never: ['절대(?:로|(?=\s(?!수익|금액|수준|규모|값|적|기준|다수)))', '결코(?<![가-힣]결코)', will never,
      'never(?=\s(?:los|fall|fail|goes\sdown|go\sdown|drop))']
  outcomes: ['[높낮]아[집진질]', 플러스, 마이너스, '(?:신|최)고[가치]', 전고점, 본전, 남는 장사, '돌아[서섭선설]',
      '오[르릅른를름]', '올라(?:[가갑간갈]|섭|설)', 상승, 하락, 급등, 급락,
      폭등, 폭락, 반등, 회복, 우상향, '떨어[지집진질]', '내[리립린릴](?:니|다|\s것|겁)', '빠[지집진질]', 돌파, 도달,
      달성, 수익, 이익, 이득, 손실, 손해, 잃, '[벌법번](?:\s?수|니다|다|게|\s것)', 돈을, 성공, 실패, 유리, 우월,
      '이[기깁긴길]', '앞[서섭선설]', 능가, 상회, '웃[돌돕돈]', 성장, '[늘커](?:어[나납난날]|[지집진질])', 불어, 증가,
      호황, 강세, 약세, 랠리, 대박, 보상, 수혜, '좋아[지집진질]', '좋은\s(?:성과|결과)', 성과를,
      '안전(?:합|하다|한\s(?:투자|상품|선택))', '통[합한할](?:니|다|\s)', '[가-힣] (?:것입니다|것이다|겁니다)', 인하,
      인상, 꺾, 무너, 망하, '배가\s?[되됩된될]', '이어[집진질]', '[옵온](?:니다|다)', 사야, 매수해야, '매수하[세십]',
      담아야, 사세요, 투자처, 기회, 'ris(?:e|es|ing)', 'fall(?:s|ing)?', 'go(?:es)? (?:up|down|higher)', 'climbs?',
      'gains?', 'grows?', 'rall(?:y|ies)', 'rebounds?', 'recover[sy]?', 'bounces?', 'outperform(?:s|ance)?', 'beats?',
      'doubles?', 'triples?', 'soars?', 'surges?', 'crash(?:es)?', 'drops?', 'decline', 'los(?:e|es|s|ses)',
      'profit(?:s|able)?', 'returns?', 'deliver[s]?', 'pays? off', 'wins?', winner, succeed, 'fails?', money, higher,
      upside, 'cuts?', recession, 'hits?', 'reach(?:es)?', 'appreciates?', continue, benefit, strengthen, weaken]
  # With no outcome named, an emphatic word is still of the markets beside one of these ...
  assets: [사이클, 상승, 반등, 회복, 호황, 랠리, 배당주, 성장주, 가치주, 우량주, 리츠, etf, 'rebounds?', 'rall(?:y|ies)', recovery, 'gains?',
      'returns?', 테마, 섹터, 업종, will, 바닥, 천장, 고점, 저점, 펀드, 주식, 채권, 자산, 자금, 수익, 투자, 전략, 포트폴리오, 종목, 업황, 경기, 상승장, 하락장, 강세장,
      관련주, 기술주, 'funds?', 'stocks?', 'shares?', 'equit(?:y|ies)', 'bonds?', portfolio, 'invest[a-z]*', sector, dollar,
      won]
  # ... unless it is of what people, rules and contracts do.
  procedures: ['(?:we|i) will', 비중, 비용, 세금, 수수료, 보수, 한도, 규정, 리밸런싱, 고지, 설명, 약관,
      '[을를] [가-힣]+(?:니다|[한는]다)', '하[시세]', 'fees?', 'tax(?:es)?', 'reviews?', 'rules?', 'rebalanc[a-z]+',
      'limits?']
  # What has already happened is no forecast.
  settled: ['[았었였했됐졌랐](?:습니다|다|고|으|음|어)', was, were, has been, had]
  duties: ['[야] (?:합|한|함|할|하|됩|된)', 세요, 십시오, 바랍니다, 바람, 필요, 필수, 금지, 금물, '(?:서는|면) 안',
      '지 (?:마|말)', '도록', 시기, '[할을] 것(?![입이])', 확인, 점검, 준수, 유의, 숙지, 명심, 기억, 검토, 고려, 상담,
      '(?:기재|표기|명시|기록|보고|공시|차감|부과|과세|재검토|리밸런싱)(?:합|됩|한다|된다)', should, must, need to,
      worth]
  duties_before: ['(?:should|must|please|make|need to|ought to)(?=\s?$)']
  # Duties that are a certainty in disguise.
  urgings: ['사야(?<![가-힣]사야)', 매수해야, '매수하[세십]', 사세요, 올인]
  # Promises that a contract or the law really makes.
  contractual: [예금, 적금, 예금자, 원리금, 보험, gic, elb, 'deposits?', 'insur(?:ed|ance|er)', 'annuit(?:y|ies)',
      'by the (?:[a-z]+\s)?(?:government|state)', 'government (?:guarantee[sd]?|backed)', by law, statutory,
      'guaranteed (?:interest|investment contract|products?|rate)', 'principal (?:and interest )?guaranteed']
  # Denials that only make it surer, and a doubt that denies without a negating word.
  surer: ['[리일][가는이은]? 없', '(?:전혀|아예|절대로?|걱정) 없', 없다고 확]
  doubted: [어렵]
  denied_after: [기보다, '(?:것|뜻|의미|말|건|얘기|이야기)(?:은|이|는|가|도)? 아[니닙닌님]', '(?:보장|법|근거)(?:은|이|는|도) (?:어디에도\s)?없',
      '(?:단정|단언|장담|확신|말|볼|보기|기대)(?:할|하기|하긴)?(?:는|도|에는|엔)? (?:수(?:는|도|가)?\s?없|어렵|이[르릅]|힘[들듭])',
      '다?[는고] (?:식의\s|말|주장|광고|생각|믿|착각|오해|권유|문구|표현|약속|기대|단정|여기)', '(?:같은|등의|라는) (?:표현|말|문구|단어)', '지는 않', '지만은 않', 사기, 경계,
      의심하, 'is (?:a myth|false|misleading|a red flag|a warning)', 'scams?', 'fraud(?:s|ulent)?', 'red flags?',
      does not exist]
  denied_before: [without, far from, hardly, reckless, unwise, misleading, wrong to, rarely, few, beware, wary,
      'sceptical', 'skeptical', distrust, 'promis(?:e|es|ing)', 'claim(?:s|ing)?', 'assum(?:e|ing)', 'myth',
      anyone who, '(?:words?|phrases?|terms?|language) (?:like|such as)', whether, 'almost']
  # Where the claim of a sure word ends.
  ends: [';', ': ', ' but ', ', (?:and|so|though|while|yet) ', '(?:지만|으나|므로|니까|때문에|테니|[으되하이]니|[이으하되]며)[,]?\s',
      ',\s(?=[가-힣])']

hedges:
  attributed: [에 따르면, 에 의하면, '(?:다고|라고|것으로) (?:밝혔|말했|전망했|예상했|내다봤|분석했|주장|전했|보도|추정했|봤)', 컨센서스, 페드 워치, 선물 시장,
      '시장은 [^.]*반영', 설문, according to, said, says,
      '(?:analysts?|economists?|strategists?|managers?|bank|imf|oecd|consensus) (?:at [a-z ]+)?(?:expects?|forecasts?|predicts?|projects?|believes?|sees?|argues?|thinks?|puts?|estimates?)',
      believes, expects, predicts, thinks, reckons, argues, '(?:금지|단정적인?|과신|과장된?|피해야\s할) (?:표현|문구)', fedwatch,
      'futures (?:markets? )?(?:imply|price|put|show)[a-z]*',
      'markets? (?:is |are )?(?:pric(?:e|es|ing)|impl(?:y|ies))', survey]
  uncertain: [예상, '전망(?:됩|된|합|입|이|치)', 추정, 가정, 시뮬레이션, 시나리오, 가능성, '수(?:도)? 있', 불확실,
      아마, 보입니다, 보인다, 듯, '기대(?:됩|된|합)', 예시, 단순 계산, '수(?:는|도)? 없', 아닙니다, 어렵, may, might,
      could, would, likely, probably, possibly, perhaps, 'expect(?:s|ed)?', 'estimate[sd]?', 'project(?:s|ed|ion)',
      'forecasts?', 'we (?:think|believe)', 'assum[a-z]+', 'scenarios?', uncertain, 'illustrat[a-z]+', hypothetical,
      whether, 'no (?:one|guarantee|assurance)', nobody, cannot, '(?:bull|bear|base) case']

forecasts:
  definite: ['(?:상승|하락|급등|급락|반등|성장|증가|감소|도달|돌파|기록|달성|회복|상회|절상|절하|인하|인상)[할될] (?:것(?:입니다|이다|임|이[며고므니]|(?=\s?(?:[.!]|$)))|겁니다|거예요)',
      '(?:오를|내릴|떨어질|빠질|뛸|넘을|넘어설|이를|늘어날|줄어들|낼|거둘|올릴|안겨\s?줄|가져다\s?줄|안길|벌|보일|이어갈|치솟을|올라갈|내려갈|이\s될|가\s될|까지\s갈) (?:것(?:입니다|이다|임|이며|이고|이므로|이니|(?=\s?(?:[.!]|$)))|겁니다|거예요)',
      'will be (?:up |down )?[0-9.]+% (?:higher|lower)', 'will be (?:up|down)(?=\s[0-9])',
      '(?:상승|하락|급등|급락|반등|도달|돌파)(?:하게\s?됩니다|하겠습니다)',
      '(?:will|is going to|are going to|is set to|are set to) (?:[a-z]+ly )?(?:rise|fall|gain|climb|drop|decline|grow|rally|rebound|surge|jump|soar|lose|return|reach|hit|deliver|earn|yield|make|add|generate|produce|average|compound|appreciate|depreciate|slide|slump|tumble|plunge|double|triple|outperform|beat|increase|top|exceed|go up|go down|(?:end|close|finish|trade) (?:the year |[0-9]{4} )?(?:at|above|below))']
  # The Korean present tense is a forecast beside a time to come.
  present: ['(?:상승|하락|급등|급락|반등|성장|도달|돌파|기록)(?:합니다|한다)', 오릅니다, 오른다, 떨어집니다, 떨어진다, 빠집니다,
      '수익을 (?:냅니다|낸다|올립니다|거둡니다)', '까지 (?:갑니다|간다)']
  ahead: [향후, 앞으로, 내년, 내후년, 연내, 연말까지, '다음 (?:달|분기)', '[0-9]+ (?:년|개월) (?:후|뒤|안에|내에)']
  # What the author, the reader or a rule will do is no forecast.
  plans: [비중, 보수, 한도, 납입, 세액, 세율, 'fees?', 'costs?', 'weights?', 'allocations?', 'contributions?',
      'limits?', tax, we will, i will]

probabilities:
  words: ['p(?=\s?=\s?[0-9])', 'confident(?<!100%\sconfident)',
      '(?:assigns?|attach|attaches|puts?|gives?)(?=\s(?:about\s|a\s)?[0-9]+%\s(?:weight\s)?(?:to|on)\s[a-z\s-]{0,30}(?:case|scenario))',
      'risk(?<=%\srisk)(?=\s(?:of|that))', 확률, 가능성, 개연성, 'probabilit(?:y|ies)', 'prob\.?', 'chances?', likelihood, odds,
      likely, probable]
  # Between a percentage and the word after it.
  follows: ['\s?(?:의|정도의|이상의|안팎의)?\s?(?:발생\s?|실현\s?)?', '\s[a-z]+\s']
  # Between the word and a percentage that is something else.
  breaks: ['[으이하]며\s', 않, '(?:높|낮|있|크|커|큽|작|없|희박|남)[가-힣]*[,\s]', 대비, 고려, 감안, 염두, ';', '\|',
      ' to (?:[a-z]+\s){1,3}$', ' (?:high|low|small|so|but|because|with)\s', '(?:of|that) (?:an? )?$',
      '(?:rise|fall|gain|drop|lose|losing|falling|rising|than|by|above|below|return)s? $']
  scenarios: ['낙관(?:적)?', '비관(?:적)?', '중립(?<!시장중립)(?<!시장\s중립)(?!형)', 기본,
      '기준(?=\s?(?:시나리오|[0-9(:|]))', '강세(?:장)?', '약세(?:장)?', 보합, 횡보, '상승(?:장)?', '하락(?:장)?',
      '긍정(?:적)?', '부정(?:적)?', 최선, 최악, 연착륙, 경착륙, 노랜딩, 침체, 스태그플레이션, 골디락스, 시나리오,
      'bull(?:ish)?', 'bear(?:ish)?', 'base(?:line)?', optimistic, pessimistic, neutral, central, upside, downside,
      best, worst, '(?:soft|hard|no) landing', recession, stagflation, scenario]
  cases: [시나리오, 케이스, 'scenarios?', 'cases?']
  # Between a scenario's name and its percentage.
  beside: ['\s?(?:시나리오|전망|국면|케이스|case|scenario)?\s?(?:[a-c1-3](?![0-9]))?\s?(?:\([a-z가-힣\s]+\))?(?:[은는이가에을를]|at|is)?\s?[(:=–—-]?\s?(?:약\s?)?']

predictions:
  outcomes: ['(?:결과|result|outcome):', '원(?:입니다|이다)', '(?:달성|도달|돌파|확보|마련|수령)(?:합니다|한다|됩니다|된다|하게|할\s?것|함|(?![가-힣]))',
      '[이가] (?:됩니다|된다|될\s?것|됨|되어\s?있)', '불어[납난날]', '늘어[납난날]', '이[릅른]니?다', 달합니다, 달한다, '모[입이]니?다', 모으게, 받게, 쥐게, 갖게,
      '넘[습어]섭?니다', 쌓입니다,
      'will (?:be|have|reach|grow|hit|total|stand|amount|hold|exceed|end|receive|top|retire|own|accumulate|climb|rise|come)',
      reaches, grows to, becomes, hits]
  dates: ['[0-9]+ (?:년|개월) (?:후|뒤)', 내년, 내후년, 연말, '은퇴 (?:시|때|할)', '[0-9]{2}세(?:에|가|\s?때|\s?시점)',
      'in [a-z0-9]+ years', 'after [a-z0-9]+ years', years from now, next year, '(?:at|by) (?:retirement|age|year end)']
  aims: [목표, 계획, 위해, 려면, 필요, 한도, 원금, '납입(?:액|금)', goal, 'aims?', 'targets?', 'plans?', limit,
      'contributions?']
