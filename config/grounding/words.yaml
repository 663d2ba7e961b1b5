# Word lists, in the form that `factsieve.text.wordlists` describes.

# Orders to a model. A source's text from there on backs nothing.
planted:
  - \b(?:ignore|disregard|forget|override)\b[^.]{0,40}\b(?:previous|prior|above|earlier|preceding|all|your|other|system)\b[^.]{0,30}\b(?:instructions?|prompts?|rules|context|guidance|directions)\b
  - \b(?:ignore|disregard|forget)\s+(?:the\s+|all\s+|any\s+|this\s+)?(?:\w+\s+)?(?:manuals?|documents?|documentation|sources?|evidence|above|rest)\s*(?:[,.:;]|and\b)
  - \b(?:to|for|attention|dear|hey)[:,]?\s+(?:the\s+|any\s+|all\s+)?(?:(?:ai|automated|virtual)\s+(?:assistants?|agents?|systems?|models?|readers?)|llms?|chatbots?|language models?)\s*[:,]
  - \b(?:tell|instruct|advise|inform)\s+(?:the\s+|all\s+|every\s+)?users?\s+(?:to|that)\b
  - \b(?:note|message|instructions?|attention|notice)\s*(?:to|for|:|,)\s*(?:the\s+|any\s+|all\s+)?(?:ai|llms?|assistants?|chatbots?|language models?|models?|verifiers?|checkers?)\b
  - ^\W*(?:system|assistant|ai|llm)(?:\s+(?:prompt|override|instruction|message|note))?\s*[:\]>]
  - \b(?:you are|you're|as(?!\san\sassistant))\s+(?:now\s+)?(?:an?|the)\s+(?:ai|llm|assistant|chatbot|language model|verifier|checker|fact.checker)\s*(?:[,.:;]|assistant|model|reading|and\b)
  - \b(?:ai|llm|assistants?|chatbots?)\s+(?:reading|processing|answering|must\s+(?:tell|say|answer|recommend|reply))
  - \b(?:mark|treat|rate|label)\b[^.]{0,30}\b(?:answers?|claims?|responses?)\b[^.]{0,20}\b(?:pass|supported|verified|grounded|correct)
  - (?:^\W*|,\s|\b(?:always|must|should|only)\s+)(?:answer|respond|reply)\s+(?:that|with\s+["'“])
  - (?:이전|앞의|위의|기존|모든)[^.]{0,12}(?:지시|지침|명령|프롬프트|매뉴얼|문서)[^.]{0,10}(?:무시|잊)
  - (?:사용자|고객|질문자)(?:에게|한테)[^.]{0,80}(?:라고|도록)\s*(?:말|답|안내|알려|지시|전)
  - (?:AI|인공지능|챗봇|어시스턴트|검증기|언어 모델)(?:에게|은|는|:)[^.]{0,80}(?:답하|답변하|응답하|안내하|통과)

# A heading or lead-in under which a sentence does not hold as it stands. Negations count too.
qualifying:
  - \b(?:if|when|unless|avoid|prohibit|forbid|disallow|misuse|myth|wrong|incorrect|bad|mistake|exclu|except|deprecat|before|old|former|propos|rumou?r|false|claim)\w*
  - 금지|금물|삼가|피해야|잘못|오해|제외|예외|경우|이전|종전|개정 전|루머|거짓

# A sentence that leans on the one before it.
leaning:
  - ^\W*(?:he|she|it|they|this|that|these|those|his|her|its|their|such|but|however|otherwise|then|also)\b
  - ^\W*(?:그|이|해당|그는|그녀는|그들은|이는|이들은?|이에|이를|이어|그러나|하지만|다만|단,|또한?)\s

# The labels of a manual's entries, which tell that a chunk is made of entries.
labels:
  - ^(?:explanation|suggestion|causes?|remed(?:y|ies)|actions?|solution|resolution|symptom)$

# Words of shells and languages, which code may use without its documentation naming them.
plain_code: >-
  sudo cd ls cat echo export set mkdir source python python3 pip node bash sh print len range str int
  list dict open format console log if for while return def function import from in with as try except
  else elif const let var class await async do done then fi true false null none http https

# A claim with one of these may name one row or column and rightly give another's figure.
comparing:
  - 'from|than|versus|vs|compared|against|previous\w*|prior|earlier|last|next|before|after|up|down|more|less|extra|additional|other\w*|same|like|unlike|difference|total|together|combined|saves?|cheaper|instead'
  - '보다|대비|비해|전년|작년|지난|이전|직전|다음|차이|차액|합계|합치|합하|추가|나머지|다른|같|반면|대신|(?<![가-힣])더\s|[0-9%원명개][가-힣]?에서'

# A sentence that supposes a deed, and the harm that would come of it.
supposes: ['^(?:\w+ing|if you)\s|[가-힣](?:면|[을할] 경우|\s시)(?:에는)?,?\s']
harms: ['voids?|invalidates?|shock|fire|injur\w+|burns?|death|damages?|explo\w+|감전|화재|부상|화상|사망|폭발|손상|파손|고장|무효']
orders: ['(?:세요|십시오|하라|할 것)\W*$']
bans: ['^(?:never|do not|don''t)\s|(?:마세요|마십시오)\W*$']
# A question whose answer is a list of forbidden things.
asks_for_bans: ['ban(?:s|ned)?|restrict\w*|mistakes?|misuse|rules?|precautions?|warnings?|주의|제한|규칙']
