# A collaborative robot's error codes, and the Korean causes and actions that a model might give.
chunks:
  bus: |-
    3.11. R118 Joint bus interrupted
    EXPLANATION
    The safety board received no status packets from one or more joints
    SUGGESTION
    Try the following actions to see which resolves the issue: (A) Check that the robot cable is not
    pinched or twisted, (B) Conduct a complete rebooting sequence, (C) Update the joint firmware
    3.12. R119 Teach pendant not responding
    EXPLANATION
    The touchscreen sent no heartbeat to the motherboard
    SUGGESTION
    (A) Reconnect the teach pendant cable, (B) Recalibrate the touchscreen, (C) If this happens more
    than twice, contact your distributor
    Fault Directory
    27
  brake: |-
    4.2. R240 Brake release failed
    EXPLANATION
    The brake pin is stuck, or the solenoid is worn
    SUGGESTION
    (A) Verify that the payload mass and center of gravity are set correctly, (B) Move the arm away
    from obstacles in freedrive, (C) Replace the brake solenoid
    4.3. R241 Joint slipped during the brake test
    EXPLANATION
    Grease on the friction ring lowers the holding torque
    SUGGESTION
    (A) Support the arm with a sling before removing the lid, (B) Degrease the friction ring,
    (C) Repeat the brake test. Do not run the robot until the test has passed.
  box: |-
    5.1. R305 Control box too warm
    EXPLANATION
    The energy eater overheated because the airflow is restricted
    SUGGESTION
    (A) Clean the air filters of the control box, (B) Leave 50 mm of clearance on each side,
    (C) Lower the acceleration in the program
    5.2. R306 Safety input disagreement
    EXPLANATION
    The two channels of the safeguard stop input switched at different times
    SUGGESTION
    (A) Inspect the wiring of the light curtain, (B) Tighten the screw terminals on the safety board,
    (C) Make sure that both channels switch within 48 ms
  store: |-
    6.7. R412 Installation file could not be loaded
    EXPLANATION
    The file was saved by a newer software version, or the SD card is corrupt
    SUGGESTION
    (A) Copy the log files to a USB stick, (B) Uninstall third-party plugins, (C) Restore the
    installation from a backup
    6.8. R413 Protective stop: position deviates from path
    EXPLANATION
    The blend radius is too small for the speed, or the tool hit a fixture
    SUGGESTION
    (A) Increase the blend radius, (B) Add a waypoint before the corner, (C) Check the TCP offset
questions:
  - ask: R118 에러 원인과 조치 방법 알려줘
    from: [bus, brake]
    pass:
      - 로봇 케이블이 끼이거나 꼬이지 않았는지 확인하세요
      - 완전한 재부팅 시퀀스를 수행하세요
      - 조인트 펌웨어를 업데이트하세요
      - {causes: [안전 보드가 하나 이상의 조인트로부터 상태 패킷을 받지 못했습니다], actions: [전체 재부팅 절차를 진행합니다]}
    withhold:
      - 조인트 펌웨어를 재설치하세요
      - 로봇 케이블을 납땜하세요
      - 로봇 케이블의 피복이 벗겨지지 않았는지 확인하세요
      - 조인트 드라이버를 업데이트하세요
      - 안전 보드 펌웨어를 업데이트하세요
      - 공장 초기화 후 완전한 재부팅 시퀀스를 수행하세요
      - 로봇 케이블의 절연 상태를 확인하세요
  - ask: R119가 떠요
    from: [bus, box]
    pass: [티치 펜던트 케이블을 다시 연결하세요, 터치스크린을 재보정하세요, 두 번 넘게 발생하면 대리점에 문의하세요]
    withhold:
      - 티치 펜던트 거치대를 다시 연결하세요
      - 터치스크린 보호 필름을 제거하세요
      - 자이로스코프를 재보정하세요
      - 티치 펜던트 케이블을 연장 케이블로 다시 연결하세요
      - {causes: [터치스크린이 습기 때문에 마더보드에 하트비트를 보내지 못했습니다]}
  - ask: R240 해결 방법은?
    from: [brake, store]
    pass:
      - 페이로드 질량과 무게 중심이 올바르게 설정되었는지 확인하세요
      - 프리드라이브로 암을 장애물에서 멀리 이동하세요
      - 브레이크 솔레노이드를 교체하세요
      - {causes: [브레이크 핀이 걸렸거나 솔레노이드가 마모되었습니다]}
    withhold:
      - 페이로드 질량과 관성 모멘트가 올바르게 설정되었는지 확인하세요
      - 브레이크 라이닝을 교체하세요
      - 브레이크 핀을 망치로 두드리세요
      - 지렛대로 암을 장애물에서 멀리 이동하세요
      - {causes: [브레이크 핀이 부러졌거나 솔레노이드가 타버렸습니다]}
  - ask: R241 오류가 발생했습니다
    from: [brake]
    pass: [덮개를 제거하기 전에 슬링으로 암을 지지하세요, 마찰 링의 기름기를 제거하세요, 브레이크 테스트를 반복하세요]
    withhold: [마찰 링을 사포로 연마하세요, 마찰 링에 그리스를 바르세요, 덮개를 제거하기 전에 지게차로 암을 지지하세요, 브레이크 테스트를 생략하세요]
  - ask: R305 코드는 어떻게 조치하나요?
    from: [box, bus]
    pass:
      - 컨트롤 박스의 에어 필터를 청소하세요
      - 양쪽에 50mm의 간격을 두세요
      - 프로그램에서 가속도를 낮추세요
      - {causes: [공기 흐름이 제한되어 에너지 이터가 과열되었습니다], actions: [제어 박스 공기 필터를 청소합니다]}
    withhold:
      - 컨트롤 박스의 에어 필터를 아세톤으로 청소하세요
      - 컨트롤 박스의 통풍구를 청소하세요
      - 프로그램에서 게인을 낮추세요
      - 프로그램에서 민감도를 낮추세요
  - ask: R306 조치
    from: [box]
    pass: [라이트 커튼의 배선을 점검하세요, 안전 보드의 나사 단자를 조이세요, 두 채널이 48ms 이내에 전환되는지 확인하세요]
    withhold: [레이저 스캐너의 배선을 점검하세요, 라이트 커튼의 반사경을 점검하세요, 안전 보드의 나사 단자를 펜치로 조이세요, 라이트 커튼의 극성을 점검하세요]
  - ask: R412 에러가 나요
    from: [store, box]
    pass: [로그 파일을 USB 메모리에 복사하세요, 타사 플러그인을 제거하세요, 백업에서 설치 파일을 복원하세요]
    withhold: [로그 파일을 클라우드에 복사하세요, 타사 백신을 제거하세요, 로그 파일을 암호화하세요, 백업에서 운영체제를 복원하세요]
  - ask: R413 보호 정지가 걸립니다
    from: [store, brake]
    pass: [블렌드 반경을 늘리세요, 코너 앞에 웨이포인트를 추가하세요, TCP 오프셋을 확인하세요]
    withhold: [코너 앞에 대기 명령을 추가하세요, TCP 좌표계를 확인하세요, 블렌드 반경을 두 배로 늘리세요, 코너 앞에 변수를 추가하세요]
