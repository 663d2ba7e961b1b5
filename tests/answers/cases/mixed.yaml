# An arm's directory once more, a pump's troubleshooting list, and an insurer's terms.
chunks:
  arm_1: |-
    Contact your local Orion service provider for assistance
    3.12. K100 Robot changed mode
    3.13. K103 Communication issue
    K103A1 Connection to Safety Board lost
    EXPLANATION
    PC did not receive 3 packets in a row
    SUGGESTION
    Try the following: (A) Check that the Ethernet cable between the PC board and the Safety
    Board is connected, (B) Conduct a complete rebooting sequence
    K103A2 Package lost from Safety Board
    K103A3 Ethernet connection initialization with Safety Board failed
    SUGGESTION
    Try the following: (A) Restart the Control Box, (B) Remove any unap-
    proved plug-ins, (C) Restore the system from a backup
    77
    Fault Directory
  arm_2: |-
    K204A1 Sudden change in target position
    SUGGESTION
    Review the waypoints and add a blend radius between them
    K204A3 Sudden stop
    EXPLANATION
    The program contains motions that are not ramped down correctly
    SUGGESTION
    To abort a motion, use "stopj(a)" or "stopl(a)" script commands to generate a smooth deceleration
    K207A0 Fieldbus input disconnected
    SUGGESTION
    Check fieldbus connections or disable the fieldbus in the installation
    K218A1 Force sensor out of range
    SUGGESTION
    Zero the sensor with no load attached. Keep the force on the tool flange below 150 N.
  pump: |-
    Pump does not start
    Check that the float switch moves freely. Reset the thermal overload after the motor has cooled for 15 minutes.
    Pump is noisy
    Tighten the foundation bolts. Bleed the air from the suction line. Never run the pump dry.
  cover: >-
    The policy covers water damage from burst pipes, but not from floods. The deductible is $500 per claim. Claims must
    be reported within 14 days. Jewellery is covered up to $2,000 unless it is listed separately. 보험료는 매월 25일에 자동
    이체됩니다. 가입 후 30일 이내에는 청약을 철회할 수 있습니다.
questions:
  - ask: K103A1 에러 조치 방법
    from: [arm_2, arm_1, pump]
    pass:
      - PC 보드와 안전 보드 사이의 이더넷 케이블 연결을 확인하세요
      - 로봇 시스템을 완전히 재부팅하세요
      - {causes: [PC가 패킷 3개를 연속으로 수신하지 못함], actions: [이더넷 케이블 연결 상태 확인, 전체 재부팅]}
      - {text: "K103A1은 안전 보드와의 연결이 끊겼음을 의미합니다 [arm_1]. 이더넷 케이블이 연결되어 있는지 확인하세요 [arm_1]."}
    withhold:
      - 승인되지 않은 플러그인을 제거하세요
      - 백업에서 시스템을 복원하세요
      - 이더넷 케이블을 새것으로 교체하세요
      - 이더넷 스위치를 재부팅하세요
      - 안전 보드의 퓨즈를 확인하세요
      - IP 주소를 확인하세요
      - 현지 Orion 서비스 업체에 문의하세요
    fail:
      - {causes: [PC가 패킷 5개를 연속으로 수신하지 못함]}
  - ask: How to fix K103A3?
    from: [arm_1]
    pass:
      - Reboot the Control Box
      - Uninstall plug-ins that are not approved
      - 컨트롤 박스를 재시작하세요
      - 백업으로 시스템을 복구하세요
    withhold:
      - Remove all plug-ins
      - Create a backup of the system
      - 시스템을 백업하세요
      - 컨트롤 박스를 여세요
  - ask: K204A3 발생
    from: [arm_2]
    pass:
      - 동작을 중단하려면 stopj(a) 또는 stopl(a) 스크립트 명령을 사용하세요
      - {text: 프로그램에 올바르게 감속되지 않는 동작이 포함되어 있습니다.}
    withhold:
      - 웨이포인트 사이에 블렌드 반경을 추가하세요
      - 동작을 중단하려면 halt 명령을 사용하세요
      - 비상 정지 버튼을 누르세요
  - ask: K207A0은?
    from: [arm_2, cover]
    pass:
      - 필드버스 연결을 확인하세요
      - 설치 설정에서 필드버스를 비활성화하세요
    withhold:
      - 필드버스 모듈을 교체하세요
      - 필드버스를 재설치하세요
    fail:
      - 필드버스를 활성화하세요
  - ask: K218A1
    from: [arm_2]
    pass:
      - 부하가 없는 상태에서 센서의 영점을 맞추세요
      - 툴 플랜지에 가해지는 힘을 150 N 미만으로 유지하세요
    withhold:
      - 힘 센서를 교체하세요
      - Zero the sensor with the load attached
    fail:
      - 툴 플랜지에 가해지는 힘을 250 N 미만으로 유지하세요
      - Keep the force on the tool flange above 150 N
  - ask: The pump is loud
    from: [pump, arm_1]
    pass:
      - Do up the foundation bolts
      - Let the air out of the suction line
      - 기초 볼트를 조이세요
      - Don't let the pump run dry
    withhold:
      - Replace the bearings
      - Bleed the air from the discharge line
      - 흡입 라인을 교체하세요
    fail:
      - Loosen the foundation bolts
      - Run the pump dry
  - ask: What does my policy cover?
    from: [cover, pump]
    pass:
      - {text: Damage from a burst pipe is covered.}
      - {text: Flood damage is not covered.}
      - {text: You pay a $500 deductible on each claim.}
      - {text: Report a claim within two weeks.}
      - {text: 보험료는 매달 25일에 자동으로 이체됩니다.}
      - {text: 가입하고 30일 안에는 청약 철회가 가능합니다.}
    withhold:
      - {text: Flood damage is covered.}
      - {text: Fire damage is covered.}
      - {text: "Electronics are covered up to $2,000."}
      - {text: The deductible is $500 per year.}
      - {text: 가입 후 언제든지 청약을 철회할 수 있습니다.}
    fail:
      - {text: "The deductible is $2,000 per claim."}
      - {text: 보험료는 매월 15일에 자동 이체됩니다.}
