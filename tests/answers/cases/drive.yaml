# A motor drive's and a printer's fault tables, and an arm's directory with sub-codes.
chunks:
  drive_1: |-
    Fault tracing 187
    Code
    Fault
    Cause
    What to do
    F2310
    Overcurrent
    Output current has exceeded the trip level.
    Check the motor load.
    Check that there are no contactors opening
    and closing in the motor cable.
    Lengthen the acceleration time (parameter
    23.12).
    F3220
    DC link undervoltage
    A supply phase is missing or a fuse has blown.
    Check the supply cabling and the fuses.
    F4290
    Cooling
    Drive module temperature is excessive.
    Check the ambient temperature. If it exceeds
    40 °C, derate the load current.
    Check the air flow and fan operation. Clean the
    heatsink whenever necessary.
  printer: |-
    | Code | Meaning | Remedy |
    |---|---|---|
    | P-11 | Paper jam in the rear unit | Open the rear cover and pull the paper out slowly. Do not touch the fuser. |
    | P-12 | Toner low | Shake the toner cartridge five times. If the message remains, replace the cartridge. |
    | P-120 | Waste box full | Replace the waste toner box. Do not reuse it. |
  arm_1: |-
    1.44. K271 Low level real-time thread
    K271A1 Runtime is too much behind.
    SUGGESTION
    Try the following to see which resolves the issue: (A) Check for loops without a Wait or sync(), (B)
    Split large expressions over several lines, (C) Disable unused threads
    K271A2 Too many invalid packets from the robot
    SUGGESTION
    Try the following to see which resolves the issue: (A) Conduct a complete rebooting
    sequence, (B) Update the software, (C) Contact your local Orion service provider for
    assistance
    1.45. K272 Missing Calibration
    EXPLANATION
    The joint has no calibration data
    SUGGESTION
    Replace the joint
    Fault Directory
    203
    All Arms
  arm_2: |-
    K191A4 Tool orientation limit violated
    EXPLANATION
    The tool left the orientation that the safety configuration allows
    SUGGESTION
    Move the robot back inside the limits in Recovery mode
    K191A5 Tool speed limit violated
    SUGGESTION
    Lower the speed in the program, or ask the integrator to review the safety limits
    K192A1 Robot still powered in emergency stop
    EXPLANATION
    When emergency stop is active, the robot arm powers off. The controller is responsible
    for sending the power off command. This error is generated if the safety system
    detects that the robot arm still has power.
    K192A2 Robot emergency stop disagreement
    EXPLANATION
    E-stop in teach pendant or in Robot E-stop circuit problem
    SUGGESTION
    Check the cables, or replace the Safety Control Board (SCB)
    K192A3 System emergency stop disagreement
    SUGGESTION
    Ensure both signals of the input switch within 48 ms of each other
  arm_3: |-
    K45 AD-Converter error
    K47A2 Brake release failed
    EXPLANATION
    The joint did not move enough during the brake release procedure
    SUGGESTION
    (A) Ensure the robot is not blocked by any obstacle, (B) Check that the payload and TCP
    are set correctly, (C) Verify the mounting
    K48A1 Encoder disc is dirty
    SUGGESTION
    Clean the encoder disc with a lint-free cloth. Never use compressed air. Turn off the power
    before opening the joint.
    K49A200 Teach pendant cable disconnected
    SUGGESTION
    Reconnect the teach pendant, or disable it in the Settings menu
  bank: >-
    Transfers made before 4 p.m. on a business day arrive the same day. The daily transfer limit is $5,000 for
    standard accounts and $25,000 for premium accounts. International transfers cost $15 and take 2 to 4 business
    days. A transfer cannot be cancelled once it has been sent. We will never ask for your PIN.
  dose: >-
    성인은 1회 1정씩 1일 3회 식후에 복용합니다. 만 12세 미만 어린이는 복용하지 마십시오. 복용 중에는 음주를 피하십시오.
    발진이 나타나면 즉시 복용을 중단하고 의사와 상담하십시오. 25℃ 이하의 건조한 곳에 보관하십시오.
questions:
  - ask: 드라이브에 F2310이 떴습니다
    from: [drive_1, printer]
    pass:
      - 모터 부하를 확인하세요
      - 가속 시간을 늘리세요
      - Increase the acceleration time with parameter 23.12
      - {causes: [출력 전류가 트립 레벨을 초과했습니다]}
    withhold:
      - 전원 배선과 퓨즈를 점검하세요
      - 방열판을 청소하세요
      - 모터를 교체하세요
      - 감속 시간을 늘리세요
      - Lengthen the acceleration time (parameter 23.13)
    fail:
      - 가속 시간을 줄이세요
  - ask: F4290 keeps tripping
    from: [drive_1]
    pass:
      - Make sure the fan is running and air can flow
      - 주변 온도가 40도를 넘으면 부하 전류를 낮추세요
      - 필요하면 방열판을 청소하세요
    withhold:
      - Replace the fan
      - Check the motor load
    fail:
      - If the ambient temperature exceeds 50 °C, derate the load current
  - ask: What does P-12 mean?
    from: [printer, bank]
    pass:
      - {text: P-12 means the toner is low.}
      - Shake the toner cartridge 5 times
      - 메시지가 계속 나오면 카트리지를 교체하세요
    withhold:
      - Replace the waste toner box
      - Open the rear cover
    fail:
      - Shake the toner cartridge ten times
  - ask: P-11 오류
    from: [printer]
    pass:
      - 후면 커버를 열고 용지를 천천히 빼내세요
      - 정착기(fuser)는 만지지 마세요
    fail:
      - 전면 커버를 열고 용지를 천천히 빼내세요
      - Open the rear cover and pull the paper out quickly
  - ask: K271A1 에러 원인과 해결 방법을 알려주세요
    from: [arm_1, arm_2, arm_3]
    pass:
      - Wait나 sync()가 없는 루프가 있는지 확인하세요
      - 큰 수식은 여러 줄로 나누세요
      - 사용하지 않는 스레드를 비활성화하세요
    withhold:
      - 소프트웨어를 최신 버전으로 업데이트하세요
      - 로봇을 재부팅하세요
      - 조인트를 교체하세요
      - 루프를 삭제하세요
    fail:
      - 사용하지 않는 스레드를 활성화하세요
  - ask: K271A2 발생 시 어떻게 하나요?
    from: [arm_2, arm_1]
    pass:
      - [전체 재부팅 절차를 수행합니다, 소프트웨어를 업데이트합니다, 현지 Orion 서비스 제공업체에 지원을 요청합니다]
      - 소프트웨어 업데이트
      - 컨트롤러를 재시작하십시오
      - {text: "K271A2 에러는 로봇에서 유효하지 않은 패킷이 너무 많이 수신될 때 발생합니다.\n\n다음 조치를 시도해 보세요:\n1. 완전히 재부팅합니다.\n2. 소프트웨어를 업데이트합니다.\n3. 그래도 해결되지 않으면 Orion 서비스 업체에 문의하세요."}
    withhold:
      - 소프트웨어를 재설치하세요
      - 소프트웨어를 삭제하세요
      - 펌웨어를 다운그레이드하세요
      - 네트워크 케이블을 점검하세요
      - 소프트웨어를 업데이트하고 메인보드를 교체하세요
      - 재부팅 후 10분간 기다리세요
      - 경찰에 연락하세요
  - ask: K272
    from: [arm_1]
    pass:
      - 해당 조인트를 교체해야 합니다
      - {text: 조인트에 캘리브레이션 데이터가 없습니다.}
    withhold:
      - 조인트를 캘리브레이션하세요
      - 조인트를 점검하세요
      - 로봇을 교체하세요
      - Replace the joint cable
  - ask: K191A5 어떻게 해요
    from: [arm_2]
    pass:
      - 프로그램에서 속도를 낮추세요
      - 통합업체에 안전 한계 검토를 요청하세요
    withhold:
      - 복구 모드에서 로봇을 한계 안으로 이동하세요
      - 안전 한계를 해제하세요
      - 안전 한계를 높이세요
      - 프로그램에서 가속도를 낮추세요
  - ask: K192A1이 뭐죠?
    from: [arm_2]
    pass:
      - {text: 비상 정지 상태인데도 로봇 암에 전원이 남아 있을 때 발생하는 오류입니다.}
    withhold:
      - 케이블을 점검하세요
      - SCB를 교체하세요
  - ask: K192A2 조치 방법
    from: [arm_2, arm_3]
    pass:
      - 케이블을 점검하거나 안전 제어 보드(SCB)를 교체하세요
      - Swap out the SCB
    withhold:
      - 케이블을 교체하세요
      - 티치 펜던트를 교체하세요
      - 티치 펜던트를 다시 연결하세요
      - Replace the cables
  - ask: K47A2 브레이크 해제 실패
    from: [arm_3, arm_1]
    pass:
      - 로봇이 장애물에 막혀 있지 않은지 확인하세요
      - 페이로드와 TCP가 올바르게 설정되었는지 확인하세요
      - 장착 상태를 확인하세요
      - {causes: [브레이크 해제 과정에서 조인트가 충분히 움직이지 않음], actions: [페이로드 및 TCP 설정 점검]}
    withhold:
      - 브레이크를 교체하세요
      - 브레이크를 수동으로 해제하세요
      - 엔코더 디스크를 청소하세요
      - 페이로드를 제거하세요
  - ask: K48A1
    from: [arm_3]
    pass:
      - 보풀 없는 천으로 엔코더 디스크를 닦으세요
      - 압축 공기는 절대 사용하지 마세요
      - 조인트를 열기 전에 전원을 끄세요
      - 전원을 끈 다음 조인트를 여세요
      - Only open the joint once the power is off
    withhold:
      - 알코올로 엔코더 디스크를 닦으세요
      - 엔코더 디스크를 교체하세요
    fail:
      - 압축 공기로 엔코더 디스크를 청소하세요
      - 조인트를 연 후에 전원을 끄세요
      - 조인트를 열기 전에 전원을 켜세요
  - ask: K45 해결법
    from: [arm_3, arm_1]
    withhold:
      - 장착 상태를 확인하세요
      - AD 컨버터를 교체하세요
  - ask: How do transfers work?
    from: [bank, dose]
    pass:
      - {text: Send it before 4pm on a business day and it gets there that day.}
      - {text: "Premium accounts can transfer up to $25,000 a day."}
      - {text: "An international transfer has a $15 fee and needs two to four business days."}
      - {text: "Once sent, a transfer can't be cancelled."}
      - {text: "해외 송금 수수료는 15달러입니다."}
      - text: >-
          Happy to help! Transfers arrive on the same day if you make them before 4 p.m. on a business day.
          Standard accounts can move $5,000 per day, while premium accounts can move $25,000. Sending money
          abroad costs $15 and takes 2 to 4 business days. Keep in mind that you can't cancel a transfer after it is sent.
    withhold:
      - {text: Domestic transfers cost $15.}
      - {text: Transfers are insured by the federal government.}
      - text: >-
          Transfers arrive on the same day if you make them before 4 p.m. on a business day. Standard accounts can
          move $5,000 per day, while premium accounts can move $25,000. Sending money abroad costs $15 and takes 2 to
          4 business days. You can cancel a transfer after it is sent.
      - text: >-
          Transfers arrive on the same day if you make them before 4 p.m. on a business day. Standard accounts can
          move $5,000 per day, while premium accounts can move $25,000. Sending money abroad costs $15 and takes 2 to
          4 business days. New customers also earn airline miles on every payment.
      - text: >-
          Transfers arrive on the same day if you make them before 4 p.m. on a business day. Standard accounts can
          move $25,000 per day. Sending money abroad costs $15 and takes 2 to 4 business days. Keep in mind that you
          can't cancel a transfer after it is sent.
      - {text: "International transfers cost $15 and take 2 to 4 business days, and the fee is refunded automatically whenever the payment is late."}
    fail:
      - {text: "The daily transfer limit is $25,000 for standard accounts."}
      - {text: Transfers made after 4 p.m. on a business day arrive the same day.}
      - {text: International transfers take 2 to 4 weeks.}
  - ask: 이 약은 어떻게 먹나요?
    from: [dose]
    pass:
      - {text: 성인은 하루 세 번 식사 후에 한 알씩 드세요.}
      - {text: 12세 미만 아동은 복용하면 안 됩니다.}
      - {text: 약을 먹는 동안에는 술을 마시지 마세요.}
      - {text: 발진이 생기면 바로 복용을 멈추고 의사와 상의하세요.}
      - {text: Store it in a dry place at 25 °C or below.}
    withhold:
      - {text: 성인은 1회 1정씩 1일 3회 식전에 복용합니다.}
      - {text: 발진이 나타나면 약사와 상담하고 계속 복용하십시오.}
      - {text: 냉장고에 보관하십시오.}
    fail:
      - {text: 성인은 1회 3정씩 1일 1회 식후에 복용합니다.}
      - {text: 만 12세 미만 어린이도 복용할 수 있습니다.}
      - {text: 25℃ 이상의 건조한 곳에 보관하십시오.}
