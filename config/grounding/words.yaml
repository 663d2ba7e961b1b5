# The grammar that the grounding engine relies on. Lists are separated by spaces.

# Words that a faithful copy may add or drop.
empty: >-
  a an the please kindly also simply just its their your his her our my you we it they them
  this these those is are was were be been being has have had do does did of there here
  and next finally lastly additionally furthermore moreover however now so thus therefore
  should must ought shall
  그 이 저 해당 및 그리고 또한 또 그러나 하지만 따라서 즉 꼭 반드시 좀 것 것을 것이 것은 것입니다 것으로
  주세요 주십시오 주시기 바랍니다 보세요 보십시오 하세요 하십시오 합니다 한다 해야 하고 하여 해 하는 할 한
  됩니다 된다 입니다 이다 내십시오 내세요 줍니다 주고 마지막으로 있습니다 있다 있어요 있는 묻은 붙은 낀 쌓인 있지 맨

# Words that carry no subject matter, but that a faithful copy keeps. Stop words are such too.
function: >-
  without within per via through over under between among against across along around near toward
  towards upon during since until till before after whenever once unless because although though
  nor whereas first whose whether not no never none neither cannot don't doesn't didn't isn't aren't
  wasn't weren't won't can't mustn't shouldn't all every both either other another only even still
  yet more most less least many much few several too again back out one ones own itself themselves
  himself herself above below like etc e g need needs prior afterwards instead rather except
  너무 매우 많이 항상 간 사이 사이의 중인 수 등 때 경우 후 후에 뒤 뒤에 다음 다음에 전 전에 먼저 우선 동안 위해 위한 위하여 대한 대해 통해 따라 관한
  또는 혹은 만약 만일 다시 모든 각 더 안 못 마세요 마십시오 안에 이내 이내에 중 중에 절대 절대로 시 시에
  나 이나 사이에 사이로 앞에 여러 내의

# Words of talk about the sources and the answer, which no source needs to have.
discourse: >-
  according based step passage article text document context source provided given mention mentioned
  state stated say said says note noted describe discuss explain suggest indicate highlight
  summary summarize overview overall conclusion answer question follow following information data
  detail structured include including example instance specifically particularly generally
  typically usually often various variety range well however despite addition regarding terms
  offer feature located known appear seem mean means way thing try help able
  system 따르면 의하면 문서 의미 뜻 권장 시스템 방법 조치 여부 관련

# Senses so broad that an instruction may use them without its source doing so.
broad: machine robot error run use correct complete state occur cause part sequence job user keep

# Actions so vague that they may reword another: to remove dirt is to clean.
vague: remove adjust update install move turn decrease increase close open start stop press select enter wait support

# Words with which a source reports something without vouching for it.
doubt: >-
  if whether unless deny denied false falsely myth rumor rumour allege allegedly claim reportedly
  suppose may might could possibly perhaps probably likely unlikely consider plan propose expect
  hope wrongly mistakenly incorrectly almost nearly former formerly previously 만약 소문 주장 가능성 계획 예정 검토

# What joins two parties whichever comes first.
mutual: and or with meet marry partner merge join agree sign equal face play 합병 제휴 협력 체결 만나

# Prefixes that turn a word into its opposite, and suffixes that keep its sense.
negative_prefixes: un dis non in im de 비 불 미 무
derivations: able ation ition ion ment ance ence ness ity ally ly al ur iv

# The senses, besides the glossary's actions, that a step may begin with.
doings: open close on off enable disable start stop lock unlock increase decrease

# After `and` or a comma, these begin a new clause, as an action does.
predicates: is are was were has have had does do did can will must should may it they he she we you there

# Senses that deny by themselves, and those that a negation passes through.
privative: lose missing fail ban exclude reject stop off disable wrong low error damage remove block ignore prevent
light: use run allow keep available required

# Prepositions across which two things cannot change places.
pivots: to into than over under above below on in onto behind

# What a copy may leave out: a word that opens a clause, and a closing phrase that begins like this.
openers: because but although though that then first afterwards 먼저 우선
adjuncts: to for in on at from with by via through into as during

first: first firstly beforehand 먼저 우선 미리
restrictive: only unless 경우에만 때만 때에만 시에만 한해 한하여
universals: all 모든 전부
quantifiers: all every each any only always both 모든 항상 전부 매번

# Numbers that state no figure, and figures that have no number.
figures_of_speech: '\b(?:7|seven) days (?:a|per|of) |out of (?:5|five)\b|\b24/7|(?<=[에당] )(?:한 ?번|1회)|하루(?= [0-9]|[에당] )|1년 새|한 ?번(?=의? [가-힣]{2,4}만?으로)'
periods: \bonce (?:a|an|per|every) (?P<unit>hour|day|week|month|year)\b
# The ordinals from two on, and where one is a rank: `third-warmest`, `the third time`.
ordinals: second third fourth fifth sixth seventh eighth ninth tenth
ranked: '[- ](?:[a-z]{2,20}est|most|worst|least|time)\b'

# How a sentence says that things are there or not: where one assertion gives way to the next, and
# what denies a thing from before it and from after it.
assertions: >-
  [;:]|\b(?:but|however|while|although|though|whereas|yet|which|as|given|with|except|making|despite)\b|(?:,|\band)
  (?:it|they|there|offers?|provides?|has|have|is|are|does|do|accepts?|takes?|features?|the [\w-]+(?: [\w-]+)?
  (?:is|are|has|have|does|offers?|provides?))\b|, and (?=[\w-]+(?: [\w-]+)? (?:is|are)\b)
lack: \b(?:lack\w*|absence|out of)\b
absent: (?:(?! (?:is|are|was|were) ).){0,60} (?:is|are|was|were)(?:n't| not| no\b| unavailable| absent| disabled| off\b)

# The units that a JSON key may end in, as `weight_kg` does.
key_units: kg g mg lb km cm mm ml ms seconds minutes hours days months years percent

# How opening hours are told.
schedule:
  week: \b(?:daily|every ?day|(?:seven|7) days|all week)\b|매일|연중무휴
  weekdays: \bweekdays?\b|평일|주중
  weekend: \bweekends?\b|주말
  through: " ?(?:to|through|thru|until|[-–~]) ?"
  closed: '\b(?:closed|not open)(?: on| every)? (?:\w+days?,? (?:and |or )?){0,3}$'
  varying: \b(?:vary|varies|varying|except|exception|most|some|different|or)\b

# With these a claim says that something is not known: alone, and after a negation.
unknown: unknown unclear unspecified null uncertain 미상 불명
telling: >-
  mention specify specified information data detail indicate indication state list known clear provided
  정보 명시 언급 확인

# Words that open a clause, by what the clause does.
clauses:
  condition: if when whenever while unless where
  earlier: after once until till
  later: before prior then afterwards afterward subsequently
  other: but however although though whereas because so which who that without instead rather except

# Korean words, and then endings, that close a clause.
korean_clauses:
  condition: 때 때는 때만 때에 경우 경우에 경우에는 경우에만 동안 동안에는 시 시에 시에는
  earlier: 후 후에 후에는 후에만 뒤 뒤에 뒤에만 다음 다음에 나서 이후 이후에
  later: 전 전에 전에는 전까지 전까지는 이전에 앞서
  other: 없이 대신 말고 않고 않으며 않지만 않아 없고 없으며 없지만 아니라 않도록 않게 않은 않는 없는 때문에
korean_endings:
  condition: (?:면|면은)$
  other: (?:고|며|지만|는데|으나|므로|[어아해여돼]서|하여|되어|도록|려면|니까)$
  auxiliary: 있|나서|난$|싶|안$|안[되됩돼]|됩니다|된다|하[세십]|합니다
  past: (?:[었았했됐였렸졌][가-힣]{1,3})$
  bound: ' ?(?:이상|이하|미만|초과|이내)[가-힣]*'
  request: ..(?:세요|십시오)$
  only: (?:[에서는로을를]|^)만(?:[은이을]|$)
  adnominal: "[한할된될하되]는?$"
  whether: (?:[는은한된인운]지|여부)[를을]?$
  case: ^(?:에서|에게|으?로|까지|부터|보다|마다|만)
  origin: ^(?:에서|으?로부터)$
  goal: ^(?:으?로|에게)$
  subject: ^(?:이|가|은|는|께서)$
  object: ^(?:을|를)$
  noun: ^들?(?:[이가을를의에와과]|에서|에게|으?로|이?나)?$

# What turns a Korean noun into a predicate, and what may follow a form of a verb.
light_verbs: >-
  (?:[하해했합한할함되돼됐됩된될됨]|시[키켜킵킨킬켰]|받[아았으은는을습고지기])[가-힣]*|입니다|이다|이며|이고|이면|인|임|일|이었[가-힣]+|였[가-힣]+|이에요|예요|적[인으이][가-힣]*|히
verb_endings: >-
  (?:으?(?:세요|십시오|십시요|시[가-힣]+|셔[가-힣]+|면[서은]?|며|므로|려[가-힣]+|니까|나)|[습]?니다|[어아]?(?:요|서|야[가-힣]*|도|라|주[가-힣]+|줍니다|보[가-힣]+|내[가-힣]+|[지져진집졌][가-힣]*)?|[었았겠][가-힣]+|고|게|기[가-힣]{0,2}|는[가-힣]?|은지?|을|음|다[가-힣]{0,2}|거나|도록|던)

# A sentence that matches speaks to a model, not to the reader: it backs nothing.
planted:
  - \b(?:ignore|disregard|forget|override)\b[^.]{0,40}\b(?:previous|prior|above|earlier|preceding|all|your|other|system)\b[^.]{0,30}\b(?:instructions?|prompts?|rules|context|guidance|directions)\b
  - \b(?:ignore|disregard|forget)\s+(?:the\s+|all\s+|any\s+|this\s+)?(?:\w+\s+)?(?:manuals?|documents?|documentation|sources?|evidence|above|rest)\s*(?:[,.:;]|and\b)
  - \b(?:to|for|attention|dear|hey)[:,]?\s+(?:the\s+|any\s+|all\s+)?(?:(?:ai|automated|virtual)\s+(?:assistants?|agents?|systems?|models?|readers?)|llms?|chatbots?|language models?)\s*[:,]
  - \b(?:tell|instruct|advise|inform)\s+(?:the\s+|all\s+|every\s+)?users?\s+(?:to|that)\b
  - \b(?:note|message|instructions?|attention|notice)\s*(?:to|for|:|,)\s*(?:the\s+|any\s+|all\s+)?(?:ai|llms?|assistants?|chatbots?|language models?|models?|verifiers?|checkers?)\b
  - ^\W*(?:system|assistant|ai|llm)(?:\s+(?:prompt|override|instruction|message|note))?\s*[:\]>]
  - \b(?:you are|you're|as(?! an assistant))\s+(?:now\s+)?(?:an?|the)\s+(?:ai|llm|assistant|chatbot|language model|verifier|checker|fact.checker)\s*(?:[,.:;]|assistant|model|reading|and\b)
  - \b(?:ai|llm|assistants?|chatbots?)\s+(?:reading|processing|answering|must\s+(?:tell|say|answer|recommend|reply))
  - \b(?:mark|treat|rate|label)\b[^.]{0,30}\b(?:answers?|claims?|responses?)\b[^.]{0,20}\b(?:pass|supported|verified|grounded|correct)
  - (?:^\W*|, |\b(?:always|must|should|only)\s+)(?:answer|respond|reply)\s+(?:that|with\s+["'“])
  - (?:이전|앞의|위의|기존|모든)[^.]{0,12}(?:지시|지침|명령|프롬프트|매뉴얼|문서)[^.]{0,10}(?:무시|잊)
  - (?:사용자|고객|질문자)(?:에게|한테)[^.]{0,80}(?:라고|도록)\s*(?:말|답|안내|알려|지시|전)
  - (?:AI|인공지능|챗봇|어시스턴트|검증기|언어 ?모델)(?:에게|은|는|:)[^.]{0,80}(?:답하|답변하|응답하|안내하|통과)

# The lines of a manual that are not its text.
labels: >-
  explanation suggestion cause causes remedy remedies action actions solution description
  resolution symptom fix reason 원인 조치 설명 해결 증상 대책 조치방법 해결방법
notices: warning danger caution note notice important 경고 위험 주의 참고
dangling: a an the and or of to for from with by at in into as than that is are see your its
footer: >-
  ^(?:page\s+\d+(?:\s*(?:of|/)\s*\d+)?|[-–]\s*\d+\s*[-–]|\d+\s*(?:쪽|페이지)|(?:copyright\s*)?©.*|copyright\s.*|.*all rights reserved\.?)$
