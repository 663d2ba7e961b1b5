# Regular expressions. English ones match whole words in any case.
english:
  cues: [not, "no", never, none, neither, nor, nobody, nothing, nowhere, cannot, "[a-z]{2,6}n['’]t", dont, unable, impossible, "avoid(?:s|ed|ing)?",
         "refrain(?:s|ed)? from", "prohibit(?:s|ed)?", forbidden, "fail(?:s|ed)? to", "den(?:y|ies|ied)", "refus(?:e|es|ed) to"]
  # These negate one part of a sentence, and leave its polarity alone.
  local: [without, instead of, rather than]
  # These look like a negation and are none.
  idioms: [not only, not just, no doubt, "without (?:a |any )?doubt", without fail, no matter, or not, "no\\. ?[0-9]", nothing but, none other,
           "not (?:impossible|forbidden|prohibited)", "never fails? to", "not? (?:more|less|fewer|later|longer) than"]
korean:
  cues: [않, "없(?![이애앤앨앴])", 아니, 아닌, 아닙, 아님, 아닐, 아냐, "(?<![가-힣])못(?= |[하한할함합해했])", "(?<=지)못",
         "(?<![가-힣])안(?=[되된될됩돼됨됐]| [가-힣])", "(?<=[면서도는])안(?= ?[되된될됩돼])",
         "(?:(?<=지 )|(?<=지)|(?<=지는 )|(?<=지도 ))(?:마(?=[세십시라요]|(?![가-힣]))|말(?=[고아라것기도며자]|(?![가-힣]))|맙)",
         금지, 금물, 금합, 금한다, "불가(?![피결리])", 삼가, "(?<![가-힣])피(?:하[세십고]|해야|할 것)", "부인(?=[했하한])"]
  local: [없이, "(?<!지 )(?<!지)말고"]
  idioms: ["뿐(?:만|이)? ?아니", "틀림 ?없", "(?:의심|이견)(?:할|의)? ?여지(?:가|도)? ?없", "수 ?밖에 ?없", "(?:상관|관계) ?없이", "(?:끊임|어김|다름) ?없", 다름 아닌, 아니면,
           "(?<=[0-9][가-힣] )안 (?![되된될됩돼됨됐])",
           "(?:않|없)으면 안 ?[되된될됩돼]", "않을 수 없", "없지(?:는|도)? 않"]
