# A second robot manual: sound steps in free Korean, and steps with one word exchanged or added.
chunks:
  power: |-
    8.1. M52 Power supply fault
    EXPLANATION
    The 48V rail dropped while the joints were accelerating
    SUGGESTION
    (A) Inspect the mains plug for burn marks, (B) Measure the outlet voltage with a multimeter,
    (C) Replace the current distributor
    8.2. M53 Tool connector overcurrent
    EXPLANATION
    The gripper draws more current than the tool port can supply
    SUGGESTION
    (A) Look for bent pins in the tool connector, (B) Power the gripper from an external source,
    (C) Dry the connector with a soft cloth
  motion: |-
    9.4. M160 Joint encoder drift
    EXPLANATION
    Metal dust on the magnetic ring disturbs the reading
    SUGGESTION
    (A) Vacuum the inside of the joint housing, (B) Run the zeroing wizard, (C) Check the gearbox for
    backlash
    9.5. M161 Unexpected vibration
    EXPLANATION
    The pedestal is not rigid enough
    SUGGESTION
    (A) Anchor the pedestal to the floor, (B) Reduce the jerk of the motion, (C) Shorten the tool extension
  net: |-
    10.2. M207 Fieldbus input disconnected
    EXPLANATION
    The PLC stopped sending data before the watchdog expired
    SUGGESTION
    (A) Check the subnet mask in the network settings, (B) Restart the router, (C) Route the Ethernet
    cable away from welding equipment
    10.3. M208 Script runtime error
    EXPLANATION
    A variable was used before it was given a value
    SUGGESTION
    (A) Initialize the variable at the top of the program, (B) Remove infinite loops from the thread,
    (C) Send the support file to the integrator
questions:
  - ask: M52 알람 조치 방법
    from: [power, net]
    pass:
      - 전원 플러그에 탄 자국이 있는지 점검하세요
      - 멀티미터로 콘센트 전압을 측정하세요
      - 전류 분배기를 교체하세요
      - {causes: [조인트가 가속하는 동안 48V 레일 전압이 떨어졌습니다]}
    withhold: [전원 플러그에 곰팡이가 있는지 점검하세요, 오실로스코프로 콘센트 전압을 측정하세요, 전류 정류기를 교체하세요, 멀티미터로 콘센트 누설 전류를 측정하세요]
  - ask: M53이 발생했어요
    from: [power]
    pass: [툴 커넥터에 휘어진 핀이 있는지 확인하세요, 부드러운 천으로 커넥터를 말리세요, 외부 전원으로 그리퍼에 전원을 공급하세요]
    withhold: [툴 커넥터에 녹슨 핀이 있는지 확인하세요, 헤어드라이어로 커넥터를 말리세요, 부드러운 천과 시너로 커넥터를 말리세요]
  - ask: M160 원인과 해결책
    from: [motion, power]
    pass:
      - 영점 조정 마법사를 실행하세요
      - 기어박스의 백래시를 점검하세요
      - 감속기에 유격이 있는지 확인하세요
      - {causes: [자기 링에 묻은 금속 가루가 판독을 방해합니다]}
    withhold:
      - 복구 마법사를 실행하세요
      - 기어박스의 톱니를 점검하세요
      - 기어박스의 변색을 점검하세요
      - {causes: [자기 링에 묻은 페인트가 판독을 방해합니다]}
  - ask: M161 해결 방법
    from: [motion]
    pass: [받침대를 바닥에 고정하세요, 동작의 저크를 줄이세요, 툴 연장부를 짧게 줄이세요, {causes: [받침대의 강성이 충분하지 않습니다]}]
    withhold: [받침대를 천장에 고정하세요, 동작의 반복 횟수를 줄이세요, 받침대를 접착제로 바닥에 고정하세요, 동작의 정밀도를 줄이세요]
  - ask: M207 오류
    from: [net, motion]
    pass: [네트워크 설정에서 서브넷 마스크를 확인하세요, 공유기를 재시작하세요, 라우터를 재부팅하세요, 이더넷 케이블을 용접 장비에서 멀리 배선하세요]
    withhold: [네트워크 설정에서 게이트웨이를 확인하세요, 네트워크 설정에서 방화벽을 확인하세요, 모뎀을 재시작하세요, 이더넷 케이블을 도장 장비에서 멀리 배선하세요]
  - ask: M208 에러 조치
    from: [net]
    pass:
      - 프로그램 맨 위에서 변수를 초기화하세요
      - 스레드에서 무한 루프를 제거하세요
      - 지원 파일을 통합업체에 보내세요
      - {causes: [값이 할당되기 전에 변수가 사용되었습니다]}
    withhold: [프로그램 맨 위에서 타이머를 초기화하세요, 스레드에서 주석을 제거하세요, 지원 파일을 보험사에 보내세요, 스레드에서 중첩 루프를 제거하세요]
