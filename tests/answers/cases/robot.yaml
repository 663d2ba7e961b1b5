# A robot's error directory and service manual, as chunks of a PDF. Most answers are in Korean.
chunks:
  codes_1: |-
    rebooting sequence, (C) Update the software
    If you are unable to resolve the issue, log in to https://support.orion.example and
    create a new case.
    K7A12 Communication with joint 0 lost
    EXPLANATION
    More than 1 package lost
    SUGGESTION
    Try these in turn until the issue is gone: (A) Verify the communication
    cables are connected properly, (B) Conduct a complete rebooting sequence
    If you are unable to resolve the issue, log in to https://support.orion.example and
    create a new case.
    K7A13 Communication with tool lost
    EXPLANATION
    Serial communication problem with the tool
    Fault Directory
    14
    All Arms
    2. Fault codes
    Copyright © 2011–2024 by Orion Automation A/S. All rights reserved.

    SUGGESTION
    Try these in turn until the issue is gone: (A) Check the tool connector for
    bent pins, (B) Replace the tool mounting bracket
    K7A130 Lost package from Primary Processor
    K7A131 Lost package from Secondary Processor
    SUGGESTION
    Check that the Ethernet cable between the Safety Board and the Motherboard is con-
    nected, and that no script or plug-in is overloading the communication
  codes_2: |-
    2.21. K52 Powerup failure
    EXPLANATION
    Electrical error in the Control Box
    SUGGESTION
    Remove all external connections to the I/O interface of the Safety Board. Check for
    short circuits.
    K52A1 Voltage detected at 24V rail before startup
    K52A5 Powersupply voltage too low
    EXPLANATION
    The voltage is below 45V
    SUGGESTION
    Try these in turn until the issue is gone: (A) Check the 48 V cable between power
    supply and Safety Board, (B) Conduct a complete rebooting sequence, (C) Contact your
    local Orion service provider for assistance
    K52A6 Powersupply voltage too high
    EXPLANATION
    The voltage is above 56V. The energy eater may be disconnected.
    SUGGESTION
    (A) Make sure the energy eater is properly connected, (B) Replace the energy eater
    K52A100 Arm not present
    EXPLANATION
    No cable is detected between the arm and the Control Box
    SUGGESTION
    Plug in the robot cable and lock the connector
  codes_3: |-
    2.60. K161 Position deviates from path
    EXPLANATION
    The robot has deviated from its path due to a collision or incorrect settings
    SUGGESTION
    Try these in turn until the issue is gone: (A) Check payload, center of gravity and
    acceleration settings, (B) Make sure no objects are in the path of the robot and
    resume the program
    K161A0 Detected by the Base joint
    K161A1 Detected by the Shoulder joint
    K161A2 Detected by the Elbow joint
    2.61. K162 Position in singularity
    EXPLANATION
    The robot can not move linearly near a singularity
    SUGGESTION
    Use MoveJ or change the motion
    2.62. K163 Robot cannot maintain its position, check if payload is correct
    2.63. K164 Wrong payload or mounting detected, or something is pushing the robot when
    entering Freedrive mode
    EXPLANATION
    The robot may move unexpectedly due to wrong settings
    SUGGESTION
    Verify that the TCP configuration and mounting in the used installation is correct
    All Arms
    61
    Fault Directory
  codes_4: |-
    K210A3 Joint temperature too high: {float} °C
    EXPLANATION
    The joint is warmer than 80 °C
    SUGGESTION
    (A) Let the robot cool down for at least 20 minutes, (B) Reduce the speed or the payload, (C) Add
    waits to the program
    K210A4 Joint temperature too low: {float} °C
    SUGGESTION
    Run the warm-up program. Do not use a heat gun on the joints.
    2.90. K214 Disk is almost full
    EXPLANATION
    Less than 100 MB of free space remains
    SUGGESTION
    Free up space by deleting unused programs and old log files. Back up the data to a USB
    stick before deleting anything.
  service_1: |-
    4.2. Replacing a wrist joint
    WARNING
    Failure to support the arm can result in injury.
    • Support the joint while the screws are removed.
    • Always wear an ESD wristband when handling circuit boards.
    1. Move the robot to the zero position.
    2. Shut down the Control Box and unplug the mains cable.
    3. Remove the blue lid.
    4. Disconnect the wires without bending the printed
    circuit board.
    5. Loosen the six screws and pull the joint gently apart.
    Never reuse screws that have pre-applied thread locker.
    Service Manual
    38
  service_2: |-
    Torque values
    Connection
    Screw size
    Torque
    Tool
    Base to shoulder
    M6
    8.0 Nm
    Torx T30
    Elbow to lower arm
    M4
    3.0 Nm
    Torx T20
    Wrist 1 to wrist 2
    M3
    1.3 Nm
    Torx T10
    Blue lid
    M3
    0.4 Nm
    Torx T10
    Tighten the screws in a cross pattern.
  spec_1: |-
    Technical specifications
    Weight 20.6 kg / 45.4 lb
    Maximum payload 5 kg / 11 lb
    Reach 850 mm / 33.5 in
    Pose repeatability ± 0.03 mm
    IP classification IP54
    Ambient temperature range 0-50 °C
    Power consumption Approx. 200 W using a typical program
    Cable between robot and Control Box 6 m
    The filters of the Control Box must be cleaned monthly, using low pressure air. Inspect the
    emergency stop button once a year.
questions:
  - ask: K7A12 에러가 발생했어요. 어떻게 해결하나요?
    from: [codes_1, codes_2, codes_3]
    pass:
      - 통신 케이블이 제대로 연결되어 있는지 확인하세요
      - 완전한 재부팅 시퀀스를 수행하세요
      - 시스템 완전 재부팅
      - 통신 케이블 연결 상태 점검
      - 로봇을 완전히 재부팅합니다.
      - 문제가 해결되지 않으면 support.orion.example에 로그인하여 새 케이스를 생성하세요
      - {causes: [조인트 0과의 통신이 끊어졌습니다, 1개 이상의 패키지가 손실됨], actions: [통신 케이블 연결 확인, 재부팅 수행]}
      - {text: "K7A12는 조인트 0과의 통신이 끊겼다는 뜻입니다. 통신 케이블이 올바르게 연결됐는지 확인한 뒤, 완전 재부팅을 수행하세요."}
      - {text: "**원인**: 조인트 0과의 통신 손실\n\n**해결 방법**:\n1. 통신 케이블 연결을 확인합니다.\n2. 전체 재부팅을 진행합니다."}
      - Power-cycle the robot completely
      - Make sure the communication cables are plugged in correctly
    withhold:
      - 소프트웨어를 업데이트하세요
      - 통신 케이블을 교체하세요
      - 툴 커넥터의 핀이 휘었는지 확인하세요
      - 전원 케이블이 제대로 연결되어 있는지 확인하세요
      - 통신 케이블 연결을 확인하고 조인트를 교체하세요
      - 공장 초기화를 수행하세요
      - 이더넷 케이블 연결을 확인하세요
      - {text: K7A12는 조인트 3과의 통신이 끊겼다는 뜻입니다.}
      - Update the software
    fail:
      - 재부팅하지 마세요
  - ask: k7a13 조치
    from: [codes_1, codes_4]
    pass:
      - 툴 커넥터에 휘어진 핀이 있는지 점검하세요
      - 툴 장착 브래킷을 교체하세요
      - {text: K7A13은 툴과의 시리얼 통신 문제입니다.}
    withhold:
      - 통신 케이블이 제대로 연결되어 있는지 확인하세요
      - 툴 커넥터를 교체하세요
      - 안전 보드와 메인보드 사이의 이더넷 케이블 연결을 확인하세요
      - 툴 장착 브래킷을 조이세요
  - ask: What does K7A131 mean and how do I fix it?
    from: [codes_1]
    pass:
      - Check the Ethernet cable between the Safety Board and the Motherboard
      - 안전 보드와 마더보드 사이의 이더넷 케이블이 연결되어 있는지 확인하세요
      - 스크립트나 플러그인이 통신에 과부하를 주지 않는지 확인하세요
      - {text: K7A131 means that a package from the Secondary Processor was lost.}
    withhold:
      - {text: K7A131 means that a package from the Primary Processor was lost.}
      - Replace the Motherboard
  - ask: K52A5가 뜹니다
    from: [codes_3, codes_2]
    pass:
      - 전원 공급 장치와 안전 보드 사이의 48V 케이블을 점검하세요
      - 가까운 Orion 서비스 업체에 문의하세요
      - 단락 여부를 확인하세요
      - 안전 보드의 I/O 인터페이스에서 모든 외부 연결을 제거하세요
      - {causes: [전원 공급 전압이 45V 미만으로 너무 낮음]}
    withhold:
      - 에너지 이터를 교체하세요
      - 로봇 케이블을 꽂고 커넥터를 잠그세요
      - 전원 공급 장치를 교체하세요
      - 안전 보드를 교체하세요
    fail:
      - 전원 공급 장치와 안전 보드 사이의 24V 케이블을 점검하세요
      - {causes: [전원 공급 전압이 너무 높음]}
      - {text: K52A5 is raised when the voltage is above 45V.}
  - ask: K52A100 원인과 조치
    from: [codes_2]
    pass:
      - {causes: [암과 컨트롤 박스 사이에 케이블이 감지되지 않음], actions: [로봇 케이블을 연결하고 커넥터를 잠그세요]}
      - Connect the robot cable, then lock its connector
    withhold:
      - 에너지 이터가 제대로 연결되었는지 확인하세요
    fail:
      - 로봇 케이블을 뽑으세요
  - ask: K161A2 보호 정지가 계속 발생해요
    from: [codes_3, codes_4]
    pass:
      - 페이로드, 무게중심, 가속도 설정을 확인하세요
      - 로봇 경로에 장애물이 없는지 확인하고 프로그램을 재개하세요
      - 페이로드 설정 확인
      - {text: 충돌이나 잘못된 설정 때문에 로봇이 경로를 벗어났습니다.}
      - {text: K161A2는 엘보 조인트에서 감지된 경로 이탈입니다.}
    withhold:
      - MoveJ를 사용하세요
      - 가속도를 높이세요
      - 페이로드를 줄이세요
      - TCP 설정이 올바른지 확인하세요
      - {text: K161A2는 베이스 조인트에서 감지된 경로 이탈입니다.}
  - ask: K162 해결 방법 알려줘
    from: [codes_3]
    pass:
      - MoveJ를 사용하거나 동작을 변경하세요
      - {text: 특이점 근처에서는 로봇이 직선으로 움직일 수 없습니다. MoveJ를 사용하세요.}
    withhold:
      - MoveL을 사용하세요
      - 페이로드가 올바른지 확인하세요
  - ask: K164
    from: [codes_3]
    pass:
      - 사용 중인 설치 파일의 TCP 구성과 장착 설정이 올바른지 확인하세요
      - Confirm the TCP configuration and the mounting are right
    withhold:
      - TCP를 재보정하세요
  - ask: K210A3 조인트 과열
    from: [codes_4, spec_1]
    pass:
      - 로봇을 최소 20분 동안 식히세요
      - 속도나 페이로드를 줄이세요
      - 프로그램에 대기 시간을 추가하세요
      - Give the robot 20 minutes or more to cool down
      - Slow the robot down
    withhold:
      - 워밍업 프로그램을 실행하세요
      - 조인트에 냉각 팬을 설치하세요
      - 로봇을 최대 20분 동안 식히세요
      - Remove waits from the program
    fail:
      - 로봇을 최소 2분 동안 식히세요
      - 속도를 높이세요
      - Let the robot cool down for at least 20 seconds
  - ask: K210A4는요?
    from: [codes_4]
    pass:
      - 예열 프로그램을 실행하세요
      - 조인트에 히트건을 사용하지 마세요
    fail:
      - 조인트에 히트건을 사용하세요
      - Warm the joints with a heat gun
  - ask: K214 디스크 부족
    from: [codes_4]
    pass:
      - 사용하지 않는 프로그램과 오래된 로그 파일을 삭제하세요
      - 삭제하기 전에 데이터를 USB에 백업하세요
      - [Back up the data to a USB stick, Delete unused programs and old log files]
    withhold:
      - 모든 프로그램을 삭제하세요
      - 디스크를 포맷하세요
    fail:
      - 삭제한 후에 데이터를 USB에 백업하세요
  - ask: 손목 조인트 교체 절차는?
    from: [service_1, service_2]
    pass:
      - [로봇을 영점 위치로 이동합니다, 컨트롤 박스를 끄고 전원 케이블을 뽑습니다, 파란색 덮개를 제거합니다]
      - 회로 기판을 다룰 때는 항상 ESD 손목 밴드를 착용하세요
      - 나사 6개를 풀고 조인트를 조심스럽게 분리하세요
      - 나사 고정제가 미리 도포된 나사는 재사용하지 마세요
      - 나사는 대각선 순서로 조이세요
      - Hold the joint up while you take the screws out
    withhold:
      - 조인트를 망치로 두드려 분리하세요
      - [Remove the blue lid, Shut down the Control Box and unplug the mains cable]
    fail:
      - 나사 8개를 풀고 조인트를 조심스럽게 분리하세요
      - Reuse the screws that have pre-applied thread locker
      - Bend the printed circuit board to disconnect the wires
  - ask: 체결 토크 알려줘
    from: [service_2, spec_1]
    pass:
      - 베이스와 숄더 연결 나사는 8 Nm로 조이세요
      - 파란색 덮개 나사는 0.4 Nm로 조이세요
      - Tighten the elbow to lower arm screws to 3 Nm with a Torx T20
      - {text: The wrist 1 to wrist 2 connection uses M3 screws at 1.3 Nm.}
    withhold:
      - Tighten the elbow to lower arm screws with a Torx T30
      - {text: The base to shoulder connection uses M4 screws.}
    fail:
      - 파란색 덮개 나사는 1.3 Nm로 조이세요
      - Tighten the base to shoulder screws to 3.0 Nm
  - ask: 로봇 사양과 점검 주기는?
    from: [spec_1, service_2]
    pass:
      - {text: 최대 가반하중은 5kg입니다.}
      - {text: 작업 반경은 85cm입니다.}
      - {text: 로봇의 무게는 20.6kg이고 보호 등급은 IP54입니다.}
      - {text: The robot can work at 0 to 50 °C.}
      - 컨트롤 박스 필터는 매월 저압 공기로 청소하세요
      - 비상 정지 버튼은 1년에 한 번 점검하세요
    withhold:
      - {text: 보호 등급은 IP67입니다.}
      - 컨트롤 박스 필터는 매월 물로 세척하세요
      - 컨트롤 박스 필터는 매월 교체하세요
    fail:
      - {text: 최대 가반하중은 20.6kg입니다.}
      - {text: The reach is 850 cm.}
      - 컨트롤 박스 필터는 매월 고압 공기로 청소하세요
      - 컨트롤 박스 필터는 매년 청소하세요
