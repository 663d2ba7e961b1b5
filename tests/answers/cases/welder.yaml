# A welding robot's codes, with steps as a model would word them in Korean.
chunks:
  a: |-
    1.6. W17 Communication warning
    EXPLANATION
    Packets between the control box and the tool were dropped or arrived late
    SUGGESTION
    (A) Check that all connectors are properly seated, (B) Keep signal cables separate from high voltage
    cables, (C) Check for scripts that consume too much processing time
    1.7. W18 Robot moved during start-up
    EXPLANATION
    The arm sagged when the brakes were released
    SUGGESTION
    (A) Verify the mounting angle in the installation tab, (B) Enter the weight of the torch and the
    hose package, (C) Inspect the brakes for mechanical wear
  b: |-
    3.3. W63 Joint limit approached
    EXPLANATION
    The wrist is close to the end of its allowed range
    SUGGESTION
    (A) Teach the waypoints again with another wrist orientation, (B) Widen the joint limits in the safety
    configuration, (C) Use a joint move in place of a linear move
    3.4. W64 Fan stalled
    EXPLANATION
    The fan in the door of the control box gives no speed signal
    SUGGESTION
    (A) Disconnect the mains cable and wait for the capacitors to discharge, (B) Remove foreign objects
    from the fan blades, (C) Order a spare fan from your distributor
questions:
  - ask: W17 경고 원인과 조치
    from: [a, b]
    pass:
      - 모든 커넥터가 제대로 장착되어 있는지 확인하세요
      - 모든 커넥터의 체결 상태를 점검합니다
      - 신호 케이블을 고전압 케이블과 분리해 두세요
      - 처리 시간을 너무 많이 소모하는 스크립트가 있는지 확인하세요
      - {causes: [컨트롤 박스와 툴 사이의 패킷이 유실되었거나 늦게 도착했습니다]}
      - {causes: [제어 박스와 공구 간 패킷 손실 또는 지연]}
    withhold:
      - 모든 커넥터가 방수 처리되어 있는지 확인하세요
      - 신호 케이블을 유압 호스와 분리해 두세요
      - 디스크 공간을 너무 많이 소모하는 스크립트가 있는지 확인하세요
      - 처리 시간을 너무 많이 소모하는 바이러스가 있는지 확인하세요
      - {causes: [컨트롤 박스와 비전 시스템 사이의 패킷이 유실되었습니다]}
  - ask: W18 에러가 떠요
    from: [a]
    pass:
      - 설치 탭에서 장착 각도를 확인하세요
      - 토치와 호스 패키지의 무게를 입력하세요
      - 브레이크의 기계적 마모를 점검하세요
      - 브레이크에 마모가 있는지 검사하십시오
      - {causes: [브레이크가 해제될 때 암이 처졌습니다]}
    withhold:
      - 설치 탭에서 장착 높이를 확인하세요
      - 진단 탭에서 장착 각도를 확인하세요
      - 토치와 호스 패키지의 부피를 입력하세요
      - 브레이크의 전기적 단선을 점검하세요
      - 브레이크의 응답성을 점검하세요
  - ask: W63 조치 방법은?
    from: [b, a]
    pass:
      - 다른 손목 방향으로 웨이포인트를 다시 티칭하세요
      - 안전 구성에서 조인트 한계를 넓히세요
      - 안전 설정에서 관절 제한 범위를 확대합니다
      - 직선 이동 대신 조인트 이동을 사용하세요
      - {causes: [손목이 허용 범위의 끝에 가깝습니다]}
    withhold:
      - 안전 구성에서 속도 한계를 넓히세요
      - 직선 이동 대신 원호 이동을 사용하세요
      - 다른 사용자 프로필로 웨이포인트를 다시 티칭하세요
      - {causes: [손목이 특이점에 가깝습니다]}
  - ask: W64 알람
    from: [b]
    pass:
      - 전원 케이블을 분리하고 커패시터가 방전될 때까지 기다리세요
      - 팬 날개에서 이물질을 제거하세요
      - 대리점에 예비 팬을 주문하세요
      - 유통업체를 통해 교체용 팬을 주문하십시오
      - {causes: [컨트롤 박스 도어의 팬에서 속도 신호가 나오지 않습니다]}
    withhold:
      - 팬 날개에서 스티커를 제거하세요
      - 온라인 쇼핑몰에서 예비 팬을 주문하세요
      - 대리점에 중고 팬을 주문하세요
      - 접지 케이블을 분리하고 커패시터가 방전될 때까지 기다리세요
