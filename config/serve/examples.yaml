# What the console's "Try it" page offers. All are invented.
sound:
  title: A sound answer
  question: How long is the motor covered?
  text: The motor is covered for 10 years [1]. Keep your receipt, since a claim needs proof of purchase [2].
  sources: &warranty |
    The motor is covered for 10 years. The jug and the blades are covered for 2 years.
    ---
    A claim needs proof of purchase, so keep your receipt. Damage from a dishwasher is not covered.
figure:
  title: A wrong figure
  question: How long are the blades covered?
  text: The jug and the blades are covered for 5 years. Damage from a dishwasher is not covered.
  sources: *warranty
step:
  title: An invented step
  question: The grinder shows F32. What should I do?
  text: |
    - Empty the grounds drawer.
    - Wipe the level sensor with a dry cloth.
    - Update the firmware.
  sources: |
    F31 Burr motor blocked
    Remove the stone from the burrs. Do not run the motor while the hopper is open.
    ---
    F32 Grounds drawer full
    Empty the grounds drawer. Wipe the level sensor with a dry cloth.
korean:
  title: 금액이 틀린 답변
  question: 도서 구입비는 얼마까지 지원되나요?
  text: 도서 구입비는 매월 50,000원까지 지원됩니다. 전자책도 포함됩니다.
  sources: |
    도서 구입비는 매월 3만 원까지 지원됩니다. 전자책도 포함됩니다.
    ---
    영수증은 구입한 다음 달 10일까지 제출해야 합니다.
across:
  title: 영어 문서, 한국어 답변
  question: 모터 보증 기간은 얼마인가요?
  text: 모터는 10년 동안 보증됩니다.
  sources: *warranty
