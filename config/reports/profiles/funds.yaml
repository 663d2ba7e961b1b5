# Korean pension funds. docs/datasets.md explains each key.
name_columns: [name, fundName, 펀드명, 상품명, 종목명]
code_columns: [fundCode, code, 펀드코드, 표준코드]
maker_columns: [company, 운용회사명, 운용사]
cumulative_columns: [targetYear]
file_names: [fund_data.json, fund_fees.json]

headers: [펀드, 상품, etf, tdf, 'funds?', 'products?']
code: 'k[r5][0-9][0-9a-z]{3}[0-9a-z]{2}[0-9]{4}'
findings: {not_found: FUND_NOT_FOUND, inaccurate: FUND_NAME_INACCURATE, ambiguous: FUND_AMBIGUOUS}

fields:
  return:
    title: {en: return, ko: 수익률}
    unit: "%"
    columns: ["return{period}", "수익률{period}", "{period}수익률", "{period}return"]
    words: [수익률, 수익율, '성과(?!\s?보수)', 'returns?', returned, returning, performance, cagr, 손실률]
    hints: [수익, 실적, 상승률, 하락률, delivered, posted, earned, yielded]
    usual_period: 1y
    tolerance: 0.1
    finding: RETURN_MISMATCH
  fee:
    title: {en: total fee, ko: 총보수}
    unit: "%"
    file: fees
    columns: [totalFee, 총보수, 합성총보수, 합성총보수비용, 비율]
    words: ['after (?:a |its |the )?(?:total )?fees? of(?<!return\safter\sfees\sof)', '총 보수(?:율)?',
        '보수(?!적)(?:율)?', '총 비용(?:률)?', 비용 비율, 'total (?:annual )?fees?', 'fees?', 'expense ratios?', ter,
        'ongoing charges?', ocf, '(?:total|annual|running) (?:expenses?|costs?)', 'at a cost of']
    hints: ['cheap(?:er|est)?', expensive, 'pays?', 비용, 수수료, 'costs?', costing, 'charge[sd]?', charging,
        'expenses?']
    tolerance: 0.01
    finding: FEE_MISMATCH
  net_return:
    title: {en: net return, ko: 실질 수익률}
    unit: "%"
    difference: [return, fee]
    words: ['실질 수익(?:률)?', '순 수익(?:률)?', 실 수익률, '실질(?!적)', 'net returns?',
        'net of (?:the |its )?(?:total )?fees?', 'after (?:deducting )?(?:the |its )?(?:total )?(?:fees?|costs?)',
        'fee adjusted', 'net(?!\s(?:assets?|inflows?|outflows?|income|profit))',
        '총 보수(?:를)? (?:차감|공제|제외|뺀|빼면|빼고|제한|제하)',
        '보수(?:를)? (?:차감|공제|제외|뺀|빼면|빼고|제한|제하)', '비용(?:을)? (?:차감|공제|뺀|빼면|빼고)']
    hints: ['빼면(?<=%[를을]\s빼면)', '차감하면(?<=%[를을]\s차감하면)', '제하면(?<=%[를을]\s제하면)']
    tolerance: 0.05
    finding: NET_RETURN_MISMATCH
  risk_level:
    title: {en: risk level, ko: 위험등급}
    unit: level
    columns: [riskLevel, 위험등급]
    words: [위험 등급, 위험도, 위험 수준, 리스크 등급, 'risk (?:level|grade|rating|class|category|band|score|tier)s?']
    hints: [등급, '위험(?!\s?자산)', 리스크, risk, grade, level, 'rated(?=\s[1-6])']
    levels:
      1: {en: very high, ko: 매우 높은}
      2: {en: high, ko: 높은}
      3: {en: moderately high, ko: 다소 높은}
      4: {en: moderate, ko: 보통}
      5: {en: low, ko: 낮은}
      6: {en: very low, ko: 매우 낮은}
    tolerance: 0
    finding: RISK_LEVEL_MISMATCH
  net_assets:
    title: {en: net assets, ko: 순자산}
    unit: KRW
    scaled: true
    columns: [netAssets, 순자산, 순자산총액]
    words: ['순 자산(?:총액)?', '운용 (?:규모|자산)', 펀드 규모, 자산 규모, 'net assets?', aum, fund size,
        total assets, '(?:assets )?under management']
    hints: [규모, 덩치, 몸집, 설정액, assets, size, 'manages?']
    finding: NET_ASSETS_MISMATCH

others: [보험, 이율 보증, 벤치마크, 비교 지수, 참고 지수, 기초 지수,
    '지수(?!형|\s?(?:펀드|추종|를\s?추종|를\s?따|연동))', bm, 'benchmarks?', 'index(?!\s?(?:fund|track))', 예금, 적금,
    현금, 원리금 보장, 대기 자금, mmda, gic, elb, 'rp(?!e)', 'deposits?', cash, savings, 동일 유형, 동종, 유형 평균,
    업계, 'peers?', category, 물가, inflation, 기준 금리, '코스피(?!\s?200)', '코스닥(?!\s?150)', 'kospi(?!\s?200)',
    환율, 주가]
absent_fields: [변동성, 표준 편차, '샤프(?:\s?(?:지수|비율))?', '(?:최대|고점\s?대비) 낙폭', mdd, 추적 오차, 괴리율, '분배(?:율|\s?수익률)',
    '배당(?:률|\s?수익률)', 만기 수익률, ytm, 회전율, '(?:판매|운용|수탁|사무|성과) 보수',
    '(?:판매|환매|선취|매매|중개) 수수료', '(?:매매|거래|기타|헤지) 비용', 기준가, volatility, standard deviation,
    'sharpe(?:\sratio)?', drawdown, 'tracking (?:error|difference)', yield, turnover, nav,
    '(?:management|sales|performance|redemption|trading|transaction|hedging) (?:fees?|costs?|charges?)']
unrelated: ['초과 (?:수익률|수익|성과)', 세율, 신용 등급, '평가 (?:금액|손익|수익률)',
    '(?:보유|개인|고객|고객님의|가입자|위험\s?조정) 수익률', 'your (?:own )?returns?',
    매입, 순위, 점수, 금리, 듀레이션,
    '(?:환헤지|환노출|주식|채권|위험\s?자산|안전\s?자산|해외|국내)(?:형)? (?:비율|비중)', 분배금, 'excess returns?',
    alpha, duration, '(?:platform|advisory|account|admin(?:istration)?) fees?',
    '(?:운용\s?관리|자산\s?관리|계좌|자문|일임|irp) 수수료', 'credit (?:rating|grade)', 'rank(?:s|ed|ing)?', score, 'risk adjusted returns?',
    '(?:equity|stock|bond) (?:weight|share|allocation|exposure)']

names:
  # Each begins with a fixed letter, which makes the search for them several times faster.
  form: ['증권 ?자? ?(?:상장지수)? ?자? ?투자 ?(?:신탁|회사)', '상장지수 ?(?:증권)? ?자? ?투자 ?신탁',
      '자(?<![투전]자)(?:증권)?투자신탁(?! ?운용)', '투자신탁(?! ?운용)', '특별자산 ?(?:상장지수)? ?자? ?투자 ?신탁',
      '혼합자산 ?(?:상장지수)? ?자? ?투자 ?신탁', '부동산 ?(?:상장지수)? ?자? ?투자 ?신탁']
  variants:
    UH: [uh, '환 ?노출형?', '언헤지형?', '비헤지형?', '환 ?오픈형?', unhedged]
    H: [h, '합성 ?h', '환 ?헤지형?', '헤지형', '(?:currency.)?hedged']
  classes: ['c/c-p[12]e?', 'c-?퇴직(?:연금)?(?:ei?)?', 'c-p\(퇴직연금\)e', 'c\(p\)1', 'c(?:-?[prcefi0-9]{1,4}){0,2}',
      'r?p-?e[0-9]?', 'p[0-9](?:-e)?', '[as]-?(?:p[0-9]?e?|e)', '(?<=종류)[a-z]{1,2}', '(?<=class)[a-z]{1,2}',
      '[a-z](?= ?클래스)']
  class_words: [종류형, 종류, class, 클래스, 형]
  kinds: [주식, 채권, 혼합, 재간접, 파생, 국공채, 퇴직연금, 퇴직, 합성, 리츠, reits, 금, 금리, 금속, 대출, 탄소배출권,
      cd, 공, 형]
  suffixes: [부동산, 특별자산, 혼합자산, 펀드, etf, fund, '제?[12]호', 증권]
  optional: [퇴직연금, 연금, 적격, 인덱스, 자산운용, 펀드, etf, 증권]
  makers: [삼성액티브, 삼성, 미래에셋, KB, 한국투자, 한국밸류, 신한, 한화, NH-Amundi, 키움, 우리, iM에셋, 피델리티,
      하나, 마이다스, 교보악사, 에셋플러스, DB, 신영, 타임폴리오, 트러스톤, KCGI, BNK, 유리, 다올, 흥국, IBK, 카디안,
      AB, 브이아이, 유진, 베어링, 대신, 현대, VIP]
  brands: [KODEX, TIGER, ACE, RISE, SOL, PLUS, KIWOOM, HANARO, KoAct, TIMEFOLIO, WON, 1Q, UNICORN]
  spellings: {samsung: 삼성, miraeasset: 미래에셋, koreainvestment: 한국투자, 한투: 한국투자, shinhan: 신한, hanwha: 한화,
              woori: 우리, fidelity: 피델리티, daishin: 대신, 아문디: amundi, 코스피: kospi, kosdaq: 코스닥, nasdaq: 나스닥,
              코덱스: kodex, 타이거: tiger, totalreturn: tr, index: 인덱스}
  common: [선정, 선택, 현재, 제안, 비교, 국내, 해외, 국외, 글로벌, 미국, 한국, 코리아, 중국, 차이나, 일본, 재팬, 인도,
      인디아, 베트남, 유럽, 유로, 독일, 아시아, 아세안, 브라질, 선진국, 선진, 신흥국, 신흥, 이머징, 시장, 주식, 채권,
      혼합, 국공채, 국고채, 국채, 회사채, 크레딧, 초단기, 단기, 중장기, 중기, 장기, 우량, 종합, 하이일드, 고수익,
      고배당, 배당, 성장, 그로스, 가치, 밸류, 인컴, 중소형, 대형, 소형, 반도체, 테크놀로지, 테크, 기술, 바이오,
      헬스케어, 로봇, 휴머노이드, 에너지, 원자재, 원자력, 방산, 우주, 항공, 조선, 금융, 소비재, 전력, 인프라, 2차전지,
      전기차, 메타버스, 골드, 금, 리츠, 부동산, 커버드콜, 인덱스, 액티브, 패시브, 테마, 섹터, 업종, 자산, 배분, 위험,
      안전, 안정, 핵심, 위성, 코어, 대체, 대안, 후보, 기타, 나머지, 일반, 기존, 신규, 추천, 보유, 편입, 고비용, 저비용,
      환노출, 환헤지, 중립, 전체, 개별, 단일, 모든, 해당, 없음, 미정, 미확인, 동일, 공격, 보수, 균형, 적극, 투자, 퇴직,
      연금, 상품, 펀드, 종목, 달러, 원화, 머니마켓, 공모주, 유형, 계열, 운용, 전자, 및, 등, 외, 들, 형, 주, 채, 용, 군,
      종, 개, 성, kospi, 코스닥, 나스닥, s&p, msci, krx, 다우존스, 필라델피아, acwi, ai, it, esg, emp, tdf, mmf, etf,
      etfs, '&', '\+', '[0-9]', domestic, foreign, overseas, international, global, world, us, korea, korean, china,
      japan, india, europe, asia, emerging, developed, 'markets?', equity, equities, 'stocks?', 'bonds?', fixed,
      income, short, long, term, government, corporate, credit, growth, value, dividend, tech, technology,
      'semiconductors?', healthcare, gold, commodities, active, passive, thematic, sector, sleeve, core, satellite,
      'risky?', safe, 'assets?', 'others?', remaining, all, various, mixed, balanced, target, date, money, 'funds?',
      'holdings?', none, tbd, typical, high, low, cost, and, the]
