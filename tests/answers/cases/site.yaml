# A lift truck's fault list, an arm's sub-codes and a library's rules.
chunks:
  truck: |-
    5.2. T410 Battery voltage low
    EXPLANATION
    The traction battery is below 20% charge
    SUGGESTION
    (A) Park the truck on level ground, (B) Connect the charger for at least 8 hours. Do not
    smoke near the battery.
    5.3. T411 Hydraulic oil too hot
    SUGGESTION
    (A) Lower the forks, (B) Check the oil level, (C) Clean the oil cool-
    er
    Dray Fault List
    Page 19
    5.4. T4110 Seat switch open
    SUGGESTION
    Fasten the seat belt. If the code remains, replace the seat switch.
  arm: |-
    K74A1 Invalid decode: Readhead misalignment, ring damaged or external magnetic field present
    SUGGESTION
    Try the following: (A) Keep magnets away from the joint, (B) Conduct a complete rebooting sequence,
    (C) Replace the joint
    K74A2 Speed reading is not valid
    SUGGESTION
    Check the grounding and shielding for electromagnetic interference
    K74A16 Temperature out of range
    SUGGESTION
    Improve the ventilation around the robot and reduce the duty cycle
  library: >-
    Members may borrow up to 12 books for three weeks. Loans can be renewed twice, unless another member has reserved
    the book. DVDs cannot be renewed. Late fees are 20 cents a day. 열람실에서는 음식을 먹을 수 없습니다. 분실한 도서는 같은 책으로
    변상해야 합니다.
questions:
  - ask: T410 코드가 떴어요
    from: [truck, library]
    pass: [트럭을 평평한 곳에 주차하세요, 충전기를 최소 8시간 연결하세요, 배터리 근처에서 흡연하지 마세요, Plug in the charger for 8 hours or more]
    withhold: [배터리를 교체하세요, 충전기를 교체하세요, 오일 레벨을 확인하세요, Park the truck on a slope, 배터리 단자를 청소하세요]
    fail: [충전기를 최소 2시간 연결하세요, 충전기를 분리하세요]
  - ask: How do I clear T411?
    from: [truck]
    pass: [포크를 내리세요, 오일 레벨을 점검하세요, 오일 쿨러를 청소하세요, Wipe down the oil cooler]
    withhold: [오일을 교체하세요, 오일 필터를 청소하세요, 안전벨트를 매세요, Top up the oil, 냉각수 레벨을 점검하세요]
    fail: [포크를 올리세요]
  - ask: K74A1 해결 방법
    from: [arm, truck]
    pass: [자석을 조인트에서 멀리 두세요, 완전한 재부팅을 수행하세요, 조인트를 교체하세요, {causes: [리드헤드 정렬 불량 또는 외부 자기장], actions: [조인트 교체]}]
    withhold: [링을 교체하세요, 접지와 차폐를 확인하세요, 리드헤드를 정렬하세요, 조인트를 청소하세요, 환기를 개선하세요]
  - ask: K74A16?
    from: [arm]
    pass: [로봇 주변의 환기를 개선하세요, Reduce the duty cycle]
    withhold: [조인트를 교체하세요, 로봇 주변의 조명을 개선하세요]
    fail: [듀티 사이클을 높이세요]
  - ask: What are the library's rules?
    from: [library, arm]
    pass:
      - {text: You can take out as many as 12 books for 21 days.}
      - {text: You can't renew a DVD.}
      - {text: Each day late costs $0.20.}
      - {text: DVD는 대출 연장이 안 됩니다.}
      - {text: 책을 잃어버리면 같은 책으로 변상해야 합니다.}
    withhold:
      - {text: Loans can always be renewed twice.}
      - {text: Members may borrow up to 12 DVDs for three weeks.}
      - {text: 분실한 도서는 현금으로 변상해야 합니다.}
    fail:
      - {text: DVDs can be renewed.}
      - {text: 열람실에서 음식을 먹을 수 있습니다.}
