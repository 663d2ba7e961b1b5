# How the lines of plain and PDF text are read.

# A line that is one of these words only says what follows.
labels: >-
  explanation suggestion cause causes remedy remedies action actions solution description
  resolution symptom fix reason warning danger caution note notice important
  원인 조치 설명 해결 증상 대책 조치방법 해결방법 경고 위험 주의 참고 주의사항 금지 금지사항
# A sentence with one of these introduces the list, table or code after it, even with no colon.
pointers:
  - 'here(?:''s| is| are)|as follows|the following|(?:this|these) (?:\w++\s)?(?:steps|things|items|commands?|example|table)|below(?=[:.]?$)|like (?:this|so)|이렇게'
  - '(?<![가-힣])(?<!그 )(?<![한된런] )(?:다음|아래)(?:[과와의을를은는]|처럼|\s(?![날달주해번]))'
# A lead-in or a heading that forbids the items under it.
prohibitions:
  - '^\W*+(?:\w+: )?(?:(?:you|users?|operators?) )?(?:never|do not|don''ts?|(?:must|may|should|shall) (?:not|never)|avoid)(?: (?:do|try|attempt|perform))?(?: any of)?(?: the following| these| this)?(?: (?:actions|things))?:?$'
  - '^(?:the following|these)(?: \w+)? (?:is|are) (?:strictly )?(?:prohibited|forbidden|not (?:allowed|permitted))[:.]?$|^(?:prohibited|forbidden)(?: (?:actions|uses|activities))?:?$'
  - '^\W*+(?:\w+: )?(?:절대 )?(?:다음|아래).{0,20}(?:하지 마세요|하지 마십시오|금지(?:합니다|됩니다|한다|된다)?|해서는 안 됩니다)[:.]?$|^금지(?: 사항| 행위)?:?$'
# A line that ends in one of these goes on.
dangling: a an the and or of to for from with by at in into as than that is are see your its 및 또는
# A hyphen at a line's end stays after these, and before these.
compound_starts: self non well high low long short full half anti multi cross built real third two three
compound_ends: up off on down in out based free time term side hand speed level party friendly specific
footer: >-
  page\s+\d+(?:\s*(?:of|/)\s*\d+)?|[-–]\s*\d+\s*[-–]|\d+\s*(?:쪽|페이지)|(?:copyright\s*)?©.{0,120}|copyright\s.{0,120}|.{0,120}all rights reserved\.?
