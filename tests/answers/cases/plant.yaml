# A packaging line's alarms, an arm's sub-codes, a hotel's terms and a support runbook.
chunks:
  line_1: |-
    the guard door and press Start.
    AL-305 Film reel empty
    Cause: The film has run out or has torn.
    Remedy: 1) Load a new film reel. 2) Thread the film through the dancer roll-
    ers. 3) Press Reset.
    AL-306 Seal bar temperature low
    Cause: The heater cartridge or the thermocouple is faulty.
    Remedy: Wait 10 minutes for the bar to warm up. If the temperature stays below 140 °C,
    measure the resistance of the heater cartridge. Do not touch the seal bar with bare hands.
    Wrapline 9 Operator Manual   72
    AL-307 Air pressure low
    Cause: The supply is below 5.5 bar.
    Remedy: Open the main air valve. Drain the water separator. Check the hoses for leaks.
  arm_1: |-
    K4A14 Communication with joint 2 lost
    EXPLANATION
    More than 1 package lost
    SUGGESTION
    Try the following actions: (A) Verify the communication cables are connected
    properly, (B) Conduct a complete rebooting sequence
    K4A80 Communication with the Safety Board timed out
    SUGGESTION
    Try the following actions: (A) Check that the Ethernet cable between Safety Board and
    Motherboard is connected, (B) Conduct a complete rebooting sequence, (C) Update the software
    1.9. K10 Controller communication issue
    K10A1 Lost packet from Controller
    K10A101 Controller packet received too early
    1.10. K11 Bad CRC
    EXPLANATION
    Serial communication problem with joint
    SUGGESTION
    Check the black 2-wire connectors and wires in the joints
  arm_2: |-
    K55A23 Safety relay error (minus connection)
    EXPLANATION
    Current regulation error in the safety relay
    SUGGESTION
    Make sure the cable from the 48V power supply is seated, then replace the Safety Board if the
    error returns
    K55A50 Voltage present at unpowered robot
    SUGGESTION
    Disconnect any external supply from the tool I/O
    K56 Overvoltage shutdown
    EXPLANATION
    Voltage exceeded 55V
    SUGGESTION
    Check the Energy Eater. Reduce deceleration in the program.
    K57A1 Joint did not move or motor encoder is not functioning
    SUGGESTION
    Check that the robot is securely bolted to its stand. Contact your distributor.
  hotel: >-
    Check-in starts at 3 p.m. and check-out is by 11 a.m. Bookings can be cancelled free of charge up to 48 hours
    before arrival; later cancellations are charged one night. Dogs under 10 kg are welcome for $25 a night. Cats are
    not allowed. Breakfast is included for suite guests only. The pool is closed on Mondays. Parking costs $18 a day.
  vpn: |-
    VPN 접속 오류 대응
    인증서 만료 오류가 나오면 포털에서 인증서를 재발급받은 후 클라이언트를 재시작합니다.
    비밀번호를 5회 잘못 입력하면 계정이 30분간 잠깁니다. 잠금 해제는 IT 헬프데스크에서만 가능합니다.
    공용 PC에서는 VPN을 사용하지 마십시오. 방화벽을 끄면 안 됩니다.
  flight: '{"flight": "HB204", "from": "Incheon", "to": "Osaka", "departure": "2026-06-03 09:40", "gate": "27", "delayed": false, "meal": true, "lounge_access": null, "baggage_kg": 23}'
questions:
  - ask: AL-305 알람이 떴어요
    from: [line_1, hotel]
    pass:
      - [새 필름 릴을 장착하세요, 필름을 댄서 롤러 사이로 통과시키세요, Reset을 누르세요]
      - Put on a new reel of film
      - {causes: [필름이 소진되었거나 찢어졌습니다], actions: [새 필름 릴 장착]}
    withhold:
      - 가드 도어를 닫고 Start를 누르세요
      - 댄서 롤러를 교체하세요
      - Start를 누르세요
      - 메인 에어 밸브를 여세요
      - Clean the dancer rollers
  - ask: What should I do about AL-306?
    from: [line_1]
    pass:
      - Give the seal bar ten minutes to heat up
      - 온도가 140°C 미만에 머물면 히터 카트리지의 저항을 측정하세요
      - 맨손으로 실링 바를 만지지 마세요
      - {text: "AL-306 means the seal bar is too cold, usually because of a bad heater cartridge or thermocouple."}
    withhold:
      - 히터 카트리지를 교체하세요
      - Replace the thermocouple
      - 히터 카트리지의 전압을 측정하세요
      - Measure the resistance of the thermocouple
    fail:
      - Wait 10 seconds for the bar to warm up
      - 맨손으로 실링 바를 만져 보세요
      - If the temperature stays above 140 °C, measure the resistance of the heater cartridge
  - ask: AL-307
    from: [line_1, arm_2]
    pass:
      - 메인 에어 밸브를 여세요
      - 호스에 누설이 있는지 점검하세요
      - 수분 분리기의 물을 배출하세요
      - Look for leaks in the hoses
    withhold:
      - 호스를 교체하세요
      - 컴프레서를 점검하세요
      - Check the main air valve for leaks
    fail:
      - 메인 에어 밸브를 닫으세요
  - ask: K4A14 에러 해결 방법
    from: [arm_1, arm_2]
    pass:
      - 통신 케이블의 연결 상태를 확인하십시오
      - 완전한 재부팅을 실시하십시오
      - {text: "K4A14는 조인트 2와의 통신이 끊어진 오류입니다. 1개를 초과하는 패키지가 손실되었습니다.\n\n- 통신 케이블이 올바르게 연결되어 있는지 확인하세요.\n- 문제가 계속되면 시스템을 완전히 재부팅하세요."}
    withhold:
      - 소프트웨어를 업데이트하십시오
      - 조인트의 검은색 2선 커넥터와 배선을 점검하세요
      - 안전 보드와 메인보드 사이의 이더넷 케이블을 확인하세요
      - 조인트 2를 교체하세요
      - 통신 케이블을 분리하세요
      - 통신 설정을 확인하세요
      - 완전한 백업을 수행하세요
  - ask: K4A80은 어떻게 조치하나요?
    from: [arm_1]
    pass:
      - 이더넷 케이블 연결 확인
      - [안전 보드와 메인보드 간 이더넷 케이블이 연결되어 있는지 확인, 완전 재부팅 수행, 소프트웨어 업데이트]
    withhold:
      - 안전 보드 교체
      - USB 케이블 연결 확인
      - 메인보드 펌웨어 업데이트
  - ask: K10A1
    from: [arm_1]
    pass:
      - {text: K10A1은 컨트롤러에서 오는 패킷이 손실되었다는 뜻입니다.}
    withhold:
      - {text: K10A1은 컨트롤러 패킷이 너무 일찍 수신되었다는 뜻입니다.}
      - 소프트웨어를 업데이트하세요
      - 완전 재부팅을 수행하세요
  - ask: K11 조치
    from: [arm_1]
    pass:
      - 조인트의 검은색 2선 커넥터와 배선을 점검하세요
    withhold:
      - 조인트의 빨간색 2선 커넥터와 배선을 점검하세요
  - ask: K56 과전압
    from: [arm_2]
    pass:
      - 에너지 이터를 점검하세요
      - 프로그램의 감속도를 줄이세요
      - {causes: [전압이 55V를 초과함]}
    withhold:
      - 에너지 이터를 교체하세요
      - 안전 보드를 교체하세요
      - 프로그램의 페이로드를 줄이세요
      - 대리점에 문의하세요
    fail:
      - {causes: [전압이 48V를 초과함]}
  - ask: K55A23?
    from: [arm_2]
    pass:
      - 오류가 재발하면 안전 보드를 교체하세요
      - Check that the 48 V supply cable is firmly plugged in
    withhold:
      - 안전 릴레이를 교체하세요
      - 48V 전원 공급 장치를 교체하세요
      - 툴 I/O에서 외부 전원을 분리하세요
  - ask: K57A1 해결법
    from: [arm_2]
    pass:
      - 로봇이 스탠드에 단단히 고정되어 있는지 확인하세요
      - 유통업체에 연락하세요
    withhold:
      - 모터 엔코더를 교체하세요
      - 모터 엔코더를 점검하세요
  - ask: What are the hotel's rules?
    from: [hotel, vpn]
    pass:
      - {text: You can check in from 15:00 and need to leave by 11 in the morning.}
      - {text: Cancelling is free until two days before you arrive.}
      - {text: "Small dogs under 10 kg can stay for $25 per night, but cats can't."}
      - {text: Only guests in suites get breakfast included.}
      - {text: 수영장은 월요일에 문을 닫습니다.}
      - {text: 주차 요금은 하루 18달러입니다.}
      - {text: 고양이는 동반할 수 없습니다.}
    withhold:
      - {text: Breakfast is included.}
      - {text: Breakfast is included for all guests.}
      - {text: Parking is free.}
      - {text: Cats under 10 kg are welcome for $25 a night.}
      - {text: The gym is closed on Mondays.}
      - {text: Later cancellations are charged the full stay.}
      - {text: 조식은 모든 투숙객에게 제공됩니다.}
    fail:
      - {text: Check-in starts at 11 a.m.}
      - {text: Parking costs $25 a day.}
      - {text: The pool is open on Mondays.}
      - {text: 수영장은 화요일에 문을 닫습니다.}
  - ask: VPN이 안 돼요
    from: [vpn, line_1]
    pass:
      - 포털에서 인증서를 다시 발급받고 클라이언트를 재시작하세요
      - {text: 비밀번호를 다섯 번 틀리면 계정이 30분 동안 잠깁니다.}
      - {text: 계정 잠금은 IT 헬프데스크만 풀 수 있습니다.}
      - 방화벽은 끄지 마세요
      - Do not use the VPN on a shared PC
    withhold:
      - 클라이언트를 재설치하세요
      - {text: 잠금 해제는 포털에서 가능합니다.}
      - 포털에서 비밀번호를 재발급받으세요
    fail:
      - 방화벽을 끄세요
      - 클라이언트를 재시작한 후 포털에서 인증서를 재발급받으세요
      - {text: 비밀번호를 3회 잘못 입력하면 계정이 30분간 잠깁니다.}
      - Use the VPN on a shared PC
  - ask: What about my flight?
    from: [flight]
    pass:
      - {text: Flight HB204 leaves from gate 27 at 9:40 on 3 June 2026.}
      - {text: The flight is not delayed.}
      - {text: You can take 23 kg of baggage.}
      - {text: 수하물은 23kg입니다.}
    withhold:
      - {text: You have lounge access.}
      - {text: The flight goes from Osaka to Incheon.}
      - {text: The flight goes to Tokyo.}
    fail:
      - {text: The flight is delayed.}
      - {text: There is no meal.}
      - {text: The gate is 23.}
