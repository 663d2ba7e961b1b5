# The parts of an answer that claim nothing. These are word lists: regular expressions in any case,
# in which a space is an optional gap. None of them hides a figure, an address or code that the
# question does not have.

# A sentence, or each clause of it, that is nothing but one of these.
pleasantries:
  en:
    - 'sure(?: thing)?|certainly|of course|ok(?:ay)?|alright|all right|got it|understood|hello(?: there)?|hi(?: there)?|hey(?: there)?|good (?:morning|afternoon|evening|luck)(?: with [\w ]{1,30})?'
    - 'no (?:problem|worries)|don''t worry|you''re welcome|that''s (?:it|all)|(?:good|great) news|(?:best|kind|warm) regards(?:,? (?:your |the )?[\w ]{1,30})?|dear (?:customer|user|member|sir|madam)|cheers|enjoy(?: your \w+)?|happy \w+ing|have a (?:nice|great|good|safe) \w+'
    - '(?:that''s an? |what an? )?(?:great|good|excellent) question|thanks?(?: you)?(?: (?:so|very) much)?(?: for [\w ]{1,40})?'
    - '(?:i''m |i am )?(?:so |very )?sorry(?: (?:to hear|about|for|that you|you) [\w'' ]{1,50})?|i apologi[sz]e(?: for [\w ]{1,40})?|(?:my )?apologies(?: for [\w ]{1,40})?|i understand (?:your|how|that you|you) [\w'' ]{1,50}'
    - '(?:i(?:''d be|''m| am| would be) )?(?:happy|glad|here) to (?:help|assist|explain|clarify)[\w ]{0,40}|i can (?:certainly )?(?:help|assist)[\w ]{0,30}'
    - '(?:i )?hope (?:that |this |it )?(?:\w++\s)?(?:helps|helped|is (?:helpful|useful)|clears|clarifies|answers)[\w ]{0,30}'
    - 'i(?:''ve| have)? (?:checked|looked (?:at|through)|reviewed|searched) the (?:\w++\s)?(?:documents?|docs|documentation|manual|sources)|confidence(?: level)?: (?:high|medium|low)|(?:this|it) is(?: not|n''t) (?:legal|medical|financial|tax|professional) advice'
    - '(?:let me|let''s|i''ll|i will) (?:explain|check|look|see|break|walk|go (?:through|over)|take a look|help|summari[sz]e|start|begin|dive)[\w ]{0,40}'
    - '(?:the |these )?(?:\w++\s)?(?:passages?|documents?|context) (?:provides?|contains?|gives?) (?:enough|sufficient|the necessary) information[\w ]{0,60}'
  ko:
    - '안녕하세요|안녕하십니까|반갑습니다|(?:고객|회원|사용자|선생)님|알겠습니다|좋습니다|걱정 (?:하지 )?마세요|수고하세요|(?:[가-힣]++\s){0,2}(?:챗봇|상담원|도우미|어시스턴트)(?:입니다|이에요|예요)|(?:신뢰|확신)도: (?:높음|보통|낮음)|(?:아주 |정말 )?좋은 질문[가-힣]{0,5}'
    - '(?:[가-힣]++\s){0,4}(?:감사합니다|감사드립니다|감사해요|고맙습니다|죄송합니다|죄송해요|죄송하지만|사과드립니다)|(?:많이 )?(?:불편|당황|답답|걱정|놀라)[가-힣]{0,4}겠[가-힣]{1,4}'
    - '(?:[가-힣]++\s){0,3}도움이 (?:되|됐)[가-힣]*+(?: (?:바랍니다|바라요|바래요|좋겠습니다|좋겠어요|합니다))?|(?:좋은|즐거운|행복한|편안한) [가-힣]{1,4} (?:되|보내)[가-힣 ]{1,12}'
    - '(?:[\w()·]++\s){0,8}(?:안내|설명|정리|답변|요약|소개|말씀|도와|알려)(?:을 |해 )?\s?(?:드리겠|드릴게|드립니|보겠|볼게|보았|봤|드렸|하겠|할게)[가-힣]{1,4}'

# An offer to go on, which takes up the rest of its sentence.
offers:
  en:
    - '(?:please |just |do )?(?:let me know|feel free to (?:ask|reach out|let me|follow up|share)|just ask|(?:don''t|do not) hesitate to (?:ask|reach out|let me)|tell me (?:if|which|what|more)).*'
    - '(?:(?:if|should) you|if (?:there(?:''s| is) )?(?:anything|something))\b.{0,160}\b(?:let me know|feel free|just ask|(?:don''t|do not) hesitate|i can|i could|i''ll|i will|(?:happy|glad|here) to help|i''d be).*'
    - '(?:i can|i could|happy to) (?:also )?(?:show|walk|explain|give|provide|share|write|draft|put together|look|go)\b.*'
    - 'for (?:more|further|additional|full|complete) (?:details?|information|info|help|assistance),? (?:please |you can )?(?:see|refer to|consult|check|contact|visit|read) (?:the |your |our )?(?:official |full |relevant |original |user |customer )*+(?:documentation|docs|documents?|manual|guide|website|support|service)(?: team)?'
  ko:
    - '.{0,40}(?:궁금|질문|문의|도움이|필요하|필요한|원하시)[^.]{0,60}(?:말씀|물어|알려|질문|문의|남겨|찾아|연락)(?:해|봐)?\s?(?:주세요|주십시오|주시기 바랍니다|보세요|하세요|주시면.*)'
    - '.{0,60}(?:원하시면|필요하시면|필요하면|주시면).{0,80}(?:드릴 수 있|드리겠|드릴게)[가-힣]{1,4}'
    - '(?:더 |보다 )?(?:자세한|상세한|정확한) (?:내용|사항|정보)은?는? (?:공식 |관련 |해당 |원본 )*+(?:문서|매뉴얼|설명서|홈페이지|원문|고객센터|담당 부서)[을를에로] (?:참고|참조|확인|문의)[가-힣 ]{1,14}'
# What makes a courtesy or an offer a claim after all: it promises more than words, or a statement
# rides along with it.
riders:
  en:
    - '\b(?:i|we)(?: can| could|''ll| will|(?:''d| would) be \w++\sto|(?:''m| am) \w++\sto)\s(?:also |gladly |happily )?(?:refund|reimburse|compensate|credit|waive|cancel|exchange|grant|approve|arrange|guarantee|ship|book)\b'
    - '\b(?:give|provide|offer|issue|process|start|begin|send|apply|get)\s(?:you |it )?(?:with )?(?:an?|your|the)\s(?:(?:full|partial|free|new|special|store)\s){0,2}(?:refund|replacement|discount|credit|voucher|coupon|upgrade)\b(?!\s(?:polic|rule|term|form|request|process|procedure|step|detail|card|guide|instruction))'
    - '\bfeel free to\s(?:just |also )?+(?!drop (?:me|us|it)|write (?:back|to (?:me|us))|ping|post|bring (?:it|them) up|ask|reach|let|follow|share|tell|send (?:me|it|them|over)|paste|provide|contact (?:me|us)|message|get (?:back|in touch)|come back|reply|clarify)\w'
    - '(?<!whether\s)(?<!if\s)\byou(?: are|''re)(?: not|n''t)? (?:eligible|entitled|covered)\b'
    - ',\s(?:which|since|because|but|otherwise|so)\s(?!i\b|that i\b|we\b)|\b(?:note|remember|keep in mind) that\b'
  ko:
    - '(?:환불|교환|보상|배상|할인|면제|취소|연장|발급|발송|적립|지급|수리)(?:[을를도]|\s처리[를도]?)?\s?(?:해|도와)\s?드'
    - '(?:(?:있음|없음|않음|(?<![책모게레])임|함|됨)을|[다라]는\s(?:점|것|사실)을?|(?<!궁금|필요|중요|확인|관련|문의)[한는된인운]\s점을?|[다라]고)\s(?:미리 |다시 )?(?:안내|말씀|알려|답변)해?\s?드'
    - '(?:이며|으며|[하되]며|이고|(?<!죄송하)지만|으나|므로|(?<!드릴\s수\s있)[으하이되]니),?\s.{0,20}(?:궁금|질문|문의|도움이|필요하|원하시)|불가[가-힣]*+\s(?:[가-힣]++\s)?죄송'
# What makes a Korean offer an instruction after all: it names whom to ask.
referrals: '[가-힣](?:팀|센터|부서|실|과|처|국|자|점)(?:에|으로|로|에게)\s'

# What a sentence may open with. It is taken off before the rest is judged.
openers:
  en:
    - '(?:sure|certainly|of course|hi|hello|well|unfortunately|sorry|i''m sorry|(?:great|good) (?:question|news)|therefore|accordingly|additionally|however|also|in short|in summary|in conclusion|to summari[sz]e|to sum up|overall)\s?(?:[,:!]|[-–—]\s|—)(?: but\b)?'
    - '(?:step \d{1,2}|a(?=:)|cause|action|solution|remedy|warning|caution|important|note|(?:pro )?tip|(?:final |short |quick |the short )?answer|summary|tl;?dr|bottom line|conclusion)\s?(?:[:.]|[-–—]\s)'
    - '\[!(?:note|tip|important|warning|caution)\]'
    - '(?:(?:please )?note|keep in mind|it(?: is|''s) (?:important to note|worth (?:noting|mentioning))) that\b'
    - '(?:according to|based on|from|per|as (?:stated|mentioned|described|noted) in)\s?(?:the |this |these |your )?(?:\w++\s){0,3}(?:passages?|manual|documents?|docs|documentation|context|text|article|data|information|evidence|sources?|results)(?: #?\d{1,2})?(?: (?:you )?(?:provided|given|above|available|shared))?(?: in the (?:\w++\s)?(?:passages?|documents?))?\s?[,:]'
    - 'according to,|as (?:states|says|notes),|(?:the )?(?:\w++\s)?(?:passages?|documents?|sources?)(?: \d{1,2})? (?:also )?(?:states?|says?|mentions?|notes?|suggests?|explains?|indicates?) that\b'
    # Any remedy is for when the trouble lasts.
    - 'if (?:the (?:problem|issue|error|fault)|that|this|it) (?:still )?(?:persists|continues|remains|fails|(?:does not|doesn''t) (?:help|work)|is not resolved),'
  ko:
    - '(?:안녕하세요|고객님|참고로|죄송하지만|아쉽게도|아쉽지만|안타깝게도|결론적으로|(?:요약|정리)하(?:자)?면|결론부터 말씀드리(?:자)?면|확인 결과|따라서|즉)(?:\s?[,:!]|\s)'
    - '(?:\d{1,2}단계|원인|조치|해결 방법|주의(?: 사항)?|경고|참고|답변?|정답|요약|결론|팁)\s?[:.]|※'
    - '(?:[가-힣]++\s){0,2}(?:(?:문서|매뉴얼|자료|설명서|규정|검색 결과)(?: \d{1,2})?)?(?:에 (?:따르면|의하면)|[을를] (?:보면|확인한 결과))(?<!법에 따르면),?'
    - '(?:그래도 |(?:위|이) (?:조치|방법)(?:으?로도| 후에도) )?(?:(?:문제|오류|에러|증상)[이가] )?(?:해결되지 않|지속[되될]|계속[되될])(?:으면|면|는 경우|을 경우| 경우)(?:에는|에)?,?\s'

# A yes or a no. It is a claim where the question can be answered so.
replies: ['yes|yep|yeah|no|nope|absolutely|correct|네|예|넵|아니요|아니오|아뇨|맞습니다|맞아요|물론입니다|물론이죠']
asks_whether:
  - '^\W*+(?:(?:and|so|but|also|then),?\s)?(?:is|are|was|were|am|do|does|did|can|could|may|must|should|shall|will|would|has|have|had)(?:n''t|''t)?\b(?! you (?:please )?(?:tell|explain|show|help|give|list|describe|summari[sz]e))'
  - ',\s(?:is|are|do|does|did|can|could|may|must|should|will|would)\b|\b(?:whether|right\?|correct\?)'
asks_what: ['what|which|who|whom|whose|when|where|why|how|tell|explain|show|describe|list|무엇|무슨|뭐|뭔|뭘|어떻|어떤|언제|어디|누구|누가|왜|얼마|몇|며칠|어느|알려|설명|방법']
question_endings: ['\?|(?:나요|가요|까요|니까|는지|죠|지요|돼요|되나|어요)\W*$']

# A mention of a numbered source or step, whose number is no figure.
references:
  - '(?:,\s)?\(?\bas (?:stated|mentioned|described|noted|seen) in (?:the )?(?:passage|document|source)s? \d{1,2}(?:(?:,| and) \d{1,2}){0,9}\)?'
  - '(?:(?<=passage)|(?<=passages)|(?<=document)|(?<=documents)|(?<=source)|(?<=sources)|(?<=chunk)|(?<=\bstep)|(?<=\bsteps)|(?<=문서))\s#?\d{1,2}(?:(?:,| and|, and| &| or|\s?-) (?:passage )?\d{1,2}){0,9}(?![\d%개건장부종]|[.,]\d)'

# A sentence that only declines to answer.
refusals:
  en:
    - '\b(?:unable|not able|impossible|not possible|difficult) to (?:answer|determine|say|provide an? (?:\w++\s)?answer)\b(?=.*\b(?:passage|document|information|context|question))'
    - '^\W*+(?:unable to answer|cannot answer)|\bi(?: am|''m) (?:not sure|unable to|not able to)|\bi (?:can not|can''t|could not|couldn''t|do not|don''t) (?:\w++\s)?(?:answer|know|determine|confirm|provide|help|say|tell)\b'
  ko:
    - '답변(?:을 |이 |해 )?(?:드릴 수 없|드리기 어렵|드리기 어려|할 수 없|하기 어렵|어렵)|모르겠습니다|모르겠어요'
# A sentence that says that the sources lack something.
absences:
  en:
    - '\bi (?:can not|can''t|could not|couldn''t|did not|didn''t|do not|don''t|(?:am|was) (?:unable|not able) to|wasn''t able to) (?:\w++\s)?(?:find|have|see|locate)\b'
    - '\b(?:passages?|documents?|docs|documentation|context|manual|sources?|evidence|excerpts?|text|article|data|policy|guide)(?:\s\w++){0,3}\s(?:do|does|did)(?: not|n''t) (?:\w+ly\s)?(?:mention|say|state|discuss|(?:provide|contain|include|give|offer|have) (?:\w++\s){0,2}(?:information|details?))\b'
    - '\b(?:passages?|documents|docs|documentation|excerpts?|(?:the|provided|given) (?:context|sources|manual|document))(?:\s\w++){0,3}\s(?:do|does|did)(?: not|n''t) (?:\w+ly\s)?(?:specify|provide|contain|include|cover|give|address|list|explain|describe|indicate)\b'
    - '\b(?:none|neither) of the (?:\w++\s)?(?:passages|documents|sources) (?:\w+ly\s)?(?:mention|say|provide|contain|specif|include|state|give)\w*'
    - '\b(?:there(?: is|''s| was| are)|with|found|have|contains?|provides?|makes?) no (?:\w++\s){0,2}(?:information|mention|details?) (?:\w++\s){0,2}(?:about|on|of|regarding|in|provided|available|given)\b|^no (?:\w++\s)?(?:information|mention)\b'
    - '\b(?:not|[a-z]+n''t) (?:\w+ly\s)?(?:mentioned|specified|provided|stated|covered|found|given|listed|addressed|available) in the (?:\w++\s)?(?:passages?|documents?|docs|documentation|context|manual|sources?|data|text|article)'
    - '\b(?:is|are)(?: not|n''t) (?:\w+ly\s)?(?:mentioned|specified|stated)\W*$'
  ko:
    - '(?:내용|정보|근거|답|방법|설명|자료|언급)[을를은는이가도]\s(?:[가-힣]++\s){0,3}(?:찾지 못|찾을 수 없|확인하지 못|확인되지 않)'
    - '(?:문서|매뉴얼|자료|설명서|검색 결과)(?:들|상)?(?:에|에는|에서|에서는|만으로는|으로는)\s.{0,80}(?:(?:내용|정보|언급|설명|근거|안내)[이가은는도]\s(?:따로 |별도로 )?없|(?:나와|명시되어|언급되어|기재되어|포함되어|적혀) 있지 않|(?:나오|명시되|언급되|확인되|다루|다루고 있)지 않|찾을 수 없|찾지 못|확인할 수 없|알 수 없)'
    - '(?:문서|매뉴얼|자료|설명서)(?:들|상)?(?:에|에는|에서|에서는)\s(?:따로 |별도로 )?없(?:습니다|어요|다)'
# A table's cell that says so.
unknown_cells: ['not (?:specified|mentioned|stated|given|provided|listed|documented)|unknown|(?:언급|정보|명시|기재) 없음|확인 불가|미기재|알 수 없음|(?:명시|언급)되지 않음']
# A clause that concedes or gives a reason, and ends at the first comma after a refusal in it.
concessions: ['^(?:although|though|even though|while|since|because|as)\s']
# A question that tells or advises.
rhetorical: ['did you know|have you tried|why not|how about|what about|알고 계|아시나요|보셨나요|보시겠']
# Where a statement and a refusal meet in one sentence.
turns: ['(?:,?\sbut|[,;]\showever,?|,\sso|,\salthough|,\sthough|,\swith|,?\sand(?=\s(?:there|the|it|they|i|no)\b)|;|(?<=이고),?|(?<=고),|(?<=[는인]데),?|\s?—|(?<=지만),?|(?<=으나),?|(?<=이며),?|(?<=으며),?|(?<=으므로),?)\s']

# Words that only introduce what follows, or name a kind of section.
introductions: >-
  here follow following below step steps way ways how what why instruction instructions procedure
  option tip key main point reason cause causes possible likely action actions solution remedy fix resolve
  article news passage text data based given provided requested within overview structured information json format
  recommend recommended take word words guide brief briefly short summary answer question error code problem issue
  example detail details note notes include need know thing use run try command like look work few important
  document documentation conclusion explanation difference comparison result output table list mind keep do
  다음 아래 같습니다 같아요 같이 같은 방법 순서 순서대로 절차 단계 원인 조치 해결 해결법 해결책 요약 답변 안내 사항 주의 권장 에러 오류 진행 따르세요
  시도 참고 가능한 주요 핵심 내용 정리 예시 결론 설명 문서 제공 관련 관한 구체적 구체적인 자세한 상세 비교 차이 명령 명령어 실행 사용 가지 크게 정리하면 바탕으로 기준으로
# A sentence that only announces what follows.
announcements: ['(?:as follows|(?:다음과|아래와) 같(?:습니다|아요|다)|이렇습니다)\W*$|^here(?:''s| is| are) (?:what|how|a (?:\w++\s)?(?:summary|overview|breakdown|comparison)|the (?:steps|details))']
# What makes a title a clause.
predicates:
  - 'is|are|was|were|has|have|can|cannot|must|will|should|does|did|requires?|needs?|costs?|[a-z]++n''t'
  - '^(?!how|what|why|when|where|to\s|for\s|in\s|on\s|about\s|if\s|before\s|after\s|\w+ing\s)[a-z]++\s(?:the|an?|your|all|its)\s'
  - '(?:니다|[어아해세에예돼]요|시오|[한된있없이했었였]다|불가|가능|금지|필수|무료|없음|있음)\W*$'
# The length of an answer or of a list, which its opening line may state.
lengths:
  - '\b(?:\d{1,4}|\w{3,6})[ -](?:(?:main|key|simple|easy|provided|given|possible|common)\s)?(?:words?|sentences?|steps?|ways|things|points|passages|methods|options|reasons|causes|tips|types)\b(?: or (?:less|fewer))?'
  - '\S{1,2}\s?(?:가지|단계)|^\W*+(?:(?:step|option|method|part|case|example|방법|옵션|예시)\s)?\d{1,2}(?:\.\d{1,2})*+(?:[.):]\s?|\s?[-–—]\s|$)'

# The title of a list of sources.
source_lists:
  - '(?:cited |data )?(?:sources?|references?|citations?)(?: (?:used|cited|consulted))?|source documents?|works cited|further reading|see also'
  - '출처|(?:참고|참조|근거|관련|인용)(?:한|된)? (?:자료|문서|문헌|링크|출처)|참조|인용'
# Keys of a JSON answer, and titles of a table's columns.
answer_keys: ['(?:final|short)?_?(?:answer|response|reply|text|content|message|result|output|summary|explanation|reasoning|reason|rationale|details?|steps?|actions?|claims?|quote)s?|답변?|응답|내용|설명|요약']
source_keys: ['(?:used|cited|supporting)?_?(?:source|citation|reference|ref|chunk|doc|document|evidence)s?(?:_?(?:ids?|used))?|출처|근거|참고 문서|인용']
# These say nothing of the world where they stand beside one of `answer_keys`.
envelope_keys: ['confidence(?:_?(?:score|level))?|score|lang(?:uage)?|model|role|type|format|question|query|(?:is_?)?(?:answerable|grounded|found)|(?:follow_?up|related|suggested)\w*|신뢰도|확신도|질문']
counting_columns: ['#|no\.?|step|번호|순번|순서|단계']

# A step that protects someone or something, and so is never removed from an answer.
precautions:
  - 'not|never|don''t|avoid|before|first|wear|wait|ensure|make sure|careful\w*|caution|warning|danger\w*|safe\w*|risk\w*|lock out|tag out|isolate|unplug|disconnect|back up|discharge|depressuri[sz]e|cool|secure|support|stop|unless|except|doctor|emergency'
  - '(?:turn|switch|power|shut)\w* (?:\w++\s){0,3}(?:off|down)\b'
  - '마세요|마십시오|금지|안 됩|전에|먼저|착용|대기|기다|주의|유의|경고|위험|안전|차단|끄|꺼|백업|방전|정지|잠[그금]|식[히혀]|고정|반드시|다만|^단[,\s]|의사'
# A sentence that leans on the one before it.
sequels:
  - '^\W*+(?:then|next|after(?:wards?)?|once|now|this|that|these|those|such|it|its|they|their|he|she|his|her|both|otherwise|if so|if not|however|but|instead|so|therefore|thus|as a result|for (?:example|instance)|in (?:that|this|other) \w+|alternatively|or|second\w*|third\w*|the (?:former|latter|same|other))\b'
  - '\b(?:it|them|again|back|too|as well)\W*$'
  - '^\W*+(?:그런|그 다음|그 후|이후|그러|그래|그렇|하지만|반면|대신|따라서|예를|즉|둘째|셋째|이를|이는|이때|이로|이에|이러한|이렇|이\s|그\s|그것|이것|해당|다시|또는)'
# A mention of another place in the answer.
cross_references: ['steps? \d|\d\s?(?:단계|번)[을를의에은는이와과부까]|above|previous|aforementioned|위의|위에서|앞서|앞의']
# A sentence that takes its turn among others.
sequence: ['^\W*+(?:first|then|next|after that|afterwards|finally)\b|^\W*+(?:먼저|우선|그런 다음|그 다음|그 후|마지막으로)']
