# A palletising cell's faults, with the freer Korean of a model that explains them.
chunks:
  arm: |-
    2.4. P31 Joint overheated
    EXPLANATION
    The motor temperature sensor reports a value above the allowed limit
    SUGGESTION
    (A) Let the robot rest until the joint has cooled, (B) Reduce the payload or the duty cycle,
    (C) Make sure that no sleeve covers the joint
    2.5. P32 Force limit exceeded
    EXPLANATION
    The arm pushed against something with more force than the safety configuration allows
    SUGGESTION
    (A) Remove any objects from the workspace, (B) Review the force limit in the safety settings,
    (C) Zero the force sensor before contact
  box: |-
    7.1. P140 Safety board failed its self test
    EXPLANATION
    Processor A and processor B run different firmware versions
    SUGGESTION
    Try the following: (A) Conduct a complete rebooting sequence, (B) Install the latest software
    release, (C) Check the flat cable between the safety board and the motherboard, (D) Contact your
    local service provider for assistance
    7.2. P141 Real-time clock lost
    EXPLANATION
    The coin cell on the motherboard is empty
    SUGGESTION
    (A) Replace the coin cell, (B) Set the date and time in the system menu
  io: |-
    9.2. P216 Emergency stop circuit open
    EXPLANATION
    An external emergency stop button is pressed, or a jumper is missing from the safety connector
    SUGGESTION
    (A) Release all emergency stop buttons, (B) Check the safety connector for loose wires,
    (C) Acknowledge the popup on the teach pendant
    9.3. P217 Disk almost full
    EXPLANATION
    Too little storage remains to write the log history
    SUGGESTION
    (A) Delete old programs that are no longer needed, (B) Export the flight reports to a USB drive,
    (C) Turn off verbose logging
questions:
  - ask: P31 에러 원인과 조치는?
    from: [arm, box]
    pass:
      - 조인트가 식을 때까지 로봇을 쉬게 하세요
      - 페이로드 또는 듀티 사이클을 줄이세요
      - 가반하중이나 가동률을 낮추십시오
      - 슬리브가 조인트를 덮고 있지 않은지 확인하세요
      - {causes: [모터 온도 센서가 허용 한계를 넘는 값을 보고했습니다]}
    withhold:
      - 페이로드 또는 공급 전압을 줄이세요
      - 페이로드 또는 샘플링 주기를 줄이세요
      - 얼음으로 조인트를 식히세요
      - 성에가 조인트를 덮고 있지 않은지 확인하세요
      - {causes: [모터 진동 센서가 허용 한계를 넘는 값을 보고했습니다]}
  - ask: P32가 떴습니다
    from: [arm, io]
    pass:
      - 작업 공간에서 물체를 치우세요
      - 작업 영역 내의 장애물을 제거합니다
      - 안전 설정에서 힘 제한 값을 검토하세요
      - 접촉 전에 힘 센서의 영점을 맞추세요
      - {causes: [암이 안전 구성에서 허용하는 것보다 큰 힘으로 무언가를 밀었습니다]}
    withhold:
      - 안전 설정에서 운동량 제한을 검토하세요
      - 안전 설정에서 힘 제한을 해제하세요
      - 작업 공간에서 안전 매트를 치우세요
      - 접촉 전에 근접 센서의 영점을 맞추세요
  - ask: P140 해결 방법 알려주세요
    from: [box, io]
    pass:
      - 전체 재부팅 시퀀스를 실행하십시오
      - 최신 소프트웨어 릴리스를 설치하세요
      - 최신 버전의 소프트웨어를 설치합니다
      - 안전 보드와 마더보드 사이의 플랫 케이블을 점검하세요
      - 지역 서비스 제공업체에 문의하여 도움을 받으세요
      - {causes: [프로세서 A와 프로세서 B의 펌웨어 버전이 서로 다릅니다]}
    withhold:
      - 최신 보안 패치를 설치하세요
      - 베타 소프트웨어 릴리스를 설치하세요
      - 안전 보드와 마더보드 사이의 광케이블을 점검하세요
      - 안전 보드와 전원 공급 장치 사이의 플랫 케이블을 점검하세요
      - 안전 모드에서 전체 재부팅 시퀀스를 실행하십시오
  - ask: P141 오류
    from: [box]
    pass: [코인 배터리를 교체하세요, 시스템 메뉴에서 날짜와 시간을 설정하세요, {causes: [메인보드의 코인 셀이 방전되었습니다]}]
    withhold: [시스템 메뉴에서 언어와 시간을 설정하세요, 바이오스에서 날짜와 시간을 설정하세요, 수정 발진기를 교체하세요, {causes: [메인보드의 코인 셀이 누액되었습니다]}]
  - ask: P216 조치 방법
    from: [io, arm]
    pass:
      - 모든 비상 정지 버튼을 해제하세요
      - 안전 커넥터에 느슨한 배선이 있는지 확인하세요
      - 티치 펜던트에서 팝업을 확인하세요
      - {causes: [외부 비상 정지 버튼이 눌렸거나 안전 커넥터의 점퍼가 빠져 있습니다]}
    withhold:
      - 안전 커넥터에 부식된 배선이 있는지 확인하세요
      - 안전 커넥터에 벌레가 있는지 확인하세요
      - 티치 펜던트에서 이벤트 로그를 확인하세요
      - 모든 도어 인터록을 해제하세요
  - ask: P217 경고가 나와요
    from: [io]
    pass: [더 이상 필요 없는 오래된 프로그램을 삭제하세요, 플라이트 리포트를 USB 드라이브로 내보내세요, 상세 로깅을 끄세요, {causes: [로그 기록을 쓸 저장 공간이 부족합니다]}]
    withhold: [더 이상 필요 없는 오래된 계정을 삭제하세요, 스크린샷을 USB 드라이브로 내보내세요, 자동 저장을 끄세요, 원격 로깅을 끄세요]
