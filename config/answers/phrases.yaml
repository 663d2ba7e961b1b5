# The parts of an answer that claim nothing. Regular expressions, matched in any case.

# A sentence that is nothing but these.
pleasantries:
  - 'yes|no|네|예|아니요|아니오|sure(?: thing)?|certainly|of course|absolutely|ok(?:ay)?|hello|hi(?: there)?|good luck|no problem|you''re welcome'
  - '(?:that''s a |what a )?(?:great|good) question|thanks?(?: you)?(?: for [\w ]{1,30})?'
  - '(?:i''m |i am )?sorry(?: (?:to hear|about|for) [\w ]{1,30})?|i apologi[sz]e(?: for [\w ]{1,30})?'
  - '(?:i(?:''d be|''m| am| would be) )?(?:happy|glad) to (?:help|assist)(?: you)?(?: with that)?|i can help(?: you)?(?: with that)?'
  - '(?:i )?hope (?:that |this |it )?(?:\w+ )?(?:helps|helped|is helpful|answers your question)(?: you)?'
  - '(?:please )?(?:let me know|feel free to ask|just ask|don''t hesitate to ask)[\w '',]{0,80}'
  - 'if you (?:have|need) [\w ]{1,50},? (?:please )?(?:let me know|feel free to ask|just ask)'
  - '(?:the |these )?(?:\w+ )?(?:passages?|documents?|context) (?:provides?|contains?|gives?) (?:enough|sufficient|the necessary) information to answer[\w ]{0,20}'
  - 'is there anything else[\w ]{0,40}|(?:do you|would you like me to) [\w ]{1,50}\?'
  - '안녕하세요|안녕하십니까|(?:[가-힣]+ ){0,3}(?:감사합니다|죄송합니다)|알겠습니다|물론입니다|좋은 질문[가-힣]{1,4}'
  - '(?:[가-힣]+ ){0,2}도움이 (?:되[가-힣]+|됐[가-힣]+)(?: (?:바랍니다|좋겠습니다|좋겠어요))?|(?:[가-힣]+ ){0,3}(?:안내|설명|도와|알려) ?(?:해 ?)?드[리립릴][가-힣]+'
  - '(?:더|추가로?|다른) (?:궁금|질문|문의)[가-힣 ]{1,40}(?:말씀|물어|알려|질문|문의)[가-힣 ]{1,10}'

# What a sentence may open with. It is taken off before the rest is judged.
openers:
  - '(?:yes|no|sure|well|unfortunately|accordingly|therefore|in short|in summary|in conclusion|overall|note|tip|answer|네|예|아니요|아니오|참고로?)\s?[,:!]'
  - '(?:step \d{1,2}|\d{1,2}단계|cause|action|solution|remedy|warning|caution|원인|조치|해결 ?방법|주의|경고)\s?[:.]'
  - '(?:according to|based on|as (?:stated|mentioned|described) in|per) (?:the |this |these )?(?:\w+ ){0,3}(?:passages?|manual|documents?|documentation|context|text|article|data|information|evidence|sources?)(?: (?:provided|given|above))?(?: in the (?:\w+ )?passages?)?\s?[,:]'
  - '(?:[가-힣]+ )?(?:문서|매뉴얼|자료|설명서|규정)에 (?:따르면|의하면),?'
  # Any remedy is for when the trouble lasts.
  - 'if (?:the (?:problem|issue|error|fault)|that|this|it) (?:still )?(?:persists|continues|remains|fails|(?:does not|doesn''t) (?:help|work)|is not resolved),'
  - '(?:그래도 |(?:위|이) (?:조치|방법)(?:으?로도| 후에도) )?(?:(?:문제|오류|에러|증상)[이가] )?(?:해결되지 않|지속[되될]|계속[되될])(?:으면|면|는 경우|을 경우| 경우)(?:에는|에)?,? '

# A mention of a numbered source, which is no figure.
references: '\b(?:passages?|documents?|sources?|chunks?|steps?|methods?|questions?|문서) ?#?\d{1,2}(?:(?:,| and|, and| &| or| ?-) (?:passage )?\d{1,2}){0,9}(?!\d)'

# A sentence that says that the sources do not answer.
refusals:
  - '\b(?:unable|not able|impossible|not possible) to (?:answer|determine|find|provide|confirm|say|give)\b(?=.*\b(?:passage|document|information|context|manual|answer|question|source|data))'
  - '^\W*(?:unable to answer|cannot answer)|\bi (?:can ?not|can''t|could ?not|couldn''t|did not|didn''t|do not|don''t|am unable to|was unable to) (?:\w+ )?(?:answer|find|know|have|see|determine|confirm|provide|help|say)\b'
  - '\b(?:passages?|documents?|documentation|context|manual|sources?|data|text|article|evidence)(?: \w+){0,2} (?:do|does|did)(?: not|n''t) (?:\w+ly )?(?:mention|say|provide|contain|specify|include|state|cover|offer|give|address|discuss|list)\b'
  - '\b(?:none|neither) of the (?:\w+ )?(?:passages|documents|sources) (?:\w+ly )?(?:mention|say|provide|contain|specif|include|state|give)'
  - '\bno (?:\w+ ){0,2}(?:information|mention|details?) (?:\w+ ){0,2}(?:about|on|of|regarding|in|provided|available|given|found)\b'
  - '\bnot (?:\w+ly )?(?:mentioned|specified|provided|stated|covered|found|given) in the (?:\w+ )?(?:passages?|documents?|context|manual|sources?|data|text|article)'
  - '\b(?:is|are) not (?:\w+ly )?(?:mentioned|specified)\W*$'
  - '(?:내용|정보|근거|답|방법|설명|자료|언급)[을를은는이가도] (?:[가-힣]+ ){0,2}(?:찾지 못|찾을 수 없|확인할 수 없|확인하지 못|확인되지 않)'
  - '(?:문서|매뉴얼|자료|설명서)(?:에|에는|에서|에서는|만으로는) .{0,60}(?:(?:내용|정보|언급|설명|근거)[이가은는] 없|나와 있지 않|확인되지 않|찾을 수 없|찾지 못|확인할 수 없|알 수 없)'
  - '답변(?:을 |이 |해 ?)?(?:드릴 수 없|드리기 어렵|할 수 없|어렵)|모르겠습니다'

# Where a refusal gives way to a claim after all.
turns: "(?:,? but|[,;] however,?|, so|, although|;|지만,?|으나,?) "

# The words of a line that only introduces what follows.
introductions: >-
  here follow following below step steps way ways how what why instruction instructions procedure
  option tip key main point reason cause causes possible likely action actions solution remedy fix resolve
  article news passage text data based given provided requested within overview structured information json format
  recommend recommended take word words guide brief briefly short summary answer question error code problem issue
  다음 아래 같습니다 같이 같은 방법 순서 순서대로 절차 단계 원인 조치 해결 해결법 해결책 요약 답변 안내 사항 주의 권장 에러 오류 진행 따르세요 시도 참고 가능한

# A step that protects someone or something, and so is never removed from an answer.
precautions: >-
  \b(?:not|never|don't|avoid|before|first|wear|wait|ensure|make sure|careful\w*|caution|warning|danger\w*|safe\w*|lock ?out|tag ?out|isolate|unplug|disconnect|back ?up|discharge|depressuri[sz]e|cool|secure|support|stop)\b|\b(?:turn|switch|power|shut)\w* (?:\w+ ){0,3}(?:off|down)\b|마세요|마십시오|금지|안 됩|전에|먼저|착용|대기|기다|주의|경고|위험|안전|차단|끄|꺼|백업|방전|정지|잠[그금]|식[히혀]|고정

# A step that leans on the one before it.
sequels: >-
  ^\W*(?:then|next|after(?:wards?)?|once|now|this|that|these|those|it|they|he|she|otherwise|if so|if not)\b|\b(?:it|them|again|back)\b\W*$|^\W*(?:그런|그 ?다음|그 ?후|이후|그러면|그래도|이를|그것|이것|다시)

# A sentence that takes its turn among others.
sequence: '^\W*(?:first|then|next|after that|afterwards|finally|second|third)\b|^\W*(?:먼저|우선|그런 ?다음|그 ?다음|그 ?후|마지막으로)'

# The length of a summary, which its opening line may state.
lengths: '\b(?:\d{1,4}|\w{3,6})[ -](?:(?:main|key|simple|provided|given) )?(?:words?|sentences?|steps?|ways|things|points|passages|methods)\b(?: or (?:less|fewer))?|\S{1,2} ?(?:가지|단계)'
