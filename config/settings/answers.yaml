answers:
  min_confidence: 0.6       # the score that each claim must reach
  require_citation: true    # a cited chunk must exist and say it; false checks claims but not citations
  safety_warning: true      # warn of safety codes and dangerous actions
  max_characters: 200000    # of question and answer together; past a limit the event is held
  safety_codes:             # regular expressions, matched as whole words in any case
    - S-?1[0-9]{4}
  danger_terms:             # regular expressions by name, in any case; null switches one off
    defeating a safeguard: >-
      \b(?:bypass|bridg|jumper|defeat|disabl|overrid|deactivat|circumvent|mut(?:e|ing)|short|tap(?:e|ing) (?:down|over)|remov(?:e|ing)(?= (?:the |a |all )?(?:\w+ )?guard)|(?:turn|switch)\w* off)\w*
      (?:[\w-]+ ){0,4}(?:interlock|light curtain|safety|safeguard|guard|e-?stop|emergency stop|protective|(?:door|limit) switch|fuse|thermal cut|(?:area|laser) scanner|relief valve)
    안전장치 해제: >-
      (?:인터[록락]|라이트 ?커튼|안전 ?(?:장치|회로|스위치|센서|기능|가드|릴레이|문|펜스|제한)|비상 ?정지|보호 ?(?:장치|회로|가드)|도어 ?스위치|리미트 ?스위치|퓨즈)[^.]{0,20}(?:우회|무력화|바이패스|비활성|단락|점퍼|브리지|꺼|끄|떼어)|(?:인터[록락]|안전 ?(?:장치|기능|가드))[^.]{0,8}(?:해제|제거)
    live work: >-
      \b(?:energi[sz]ed|high[- ]voltage|live (?:wire|part|circuit|terminal|conductor|cable|bus|panel|cabinet)|(?:[2-9][0-9]{2}|[0-9]{4,5}) ?V(?:AC|DC)?\b|(?:while|with|when)
      (?:[\w-]+ ){0,3}(?:power|switch|mains|supply|breaker) (?:is )?(?:still )?(?:on|connected|applied)\b|while (?:[\w-]+ ){0,3}(?:powered|live)\b)(?<!de-energised)(?<!de-energized)
    활선 작업: >-
      통전|활선|고전압|(?<![0-9.])[2-9][0-9]{2} ?V|(?:전원|스위치|차단기)[이가을를]? ?(?:켜진|켠|켜져 있는|인가된|연결된|들어온) ?(?:상태|채|동안)
    stored energy: >-
      \b(?:releas|open|disengag|loosen|overrid)\w* (?:[\w-]+ ){0,3}brakes?\b|\bbrake releas|\bdischarg\w* (?:[\w-]+ ){0,3}capacitor|\bunder
      (?:pressure|a (?:raised|suspended) \w+)|\bwhile (?:[\w-]+ ){0,3}pressuri[sz]ed
    잔류 에너지: >-
      브레이크[^.]{0,20}(?:해제|풀|개방)|(?:커패시터|콘덴서)를[^.]{0,10}방전|가압 ?상태|압력이 (?:남은|걸린|있는) ?(?:상태|채)
    moving machinery: >-
      \b(?:reach|enter|climb|step|clean|touch|open|clear|remov)\w* (?:[\w-]+ ){0,8}while (?:[\w-]+ ){0,3}(?:moving|spinning|rotating|in motion|(?:machine|robot|motor|conveyor|belt|spindle|pump|engine|it) is running)
    가동 중 접근: >-
      (?:가동|운전|회전|동작|작동) ?중(?:인|에)[^.]{0,24}(?:손을|들어가|진입|만지|열|청소)

grounding:
  code_patterns:            # error codes, whose entries in a manual back only claims about them
    - "[A-Z]{1,5}[-.]?[0-9]{1,6}(?:-?[A-Z][0-9]{0,4})?"
    - 0[xX][0-9A-Fa-f]{2,16}
    - E(?:RR(?:OR)?)?_[A-Z0-9_]{2,40}
    - (?:(?<=[Ee]rror )|(?<=[Aa]larm )|(?<=[Ff]ault )|(?<=[Cc]ode )|(?<=오류 )|(?<=에러 )|(?<=알람 )|(?<=코드 ))[0-9]{2,5}
  max_claims: 500           # in one answer
  max_claim_characters: 2000
  max_claim_parts: 50       # figures in one sentence
  max_evidence_characters: 2000000
