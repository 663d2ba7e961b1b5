- about: Both steps are the manual's own for this error code
  expect: release
  event:
    id: answer-grounded
    kind: answer
    question: The grinder shows F32. What should I do?
    actions:
      - Empty the grounds drawer
      - Wipe the level sensor with a dry cloth
    evidence:
      - &faults
        chunk_id: faults-4
        text: |
          F31 Burr motor blocked
          Remove the stone from the burrs. Do not run the motor while the hopper is open.
          F32 Grounds drawer full
          Empty the grounds drawer. Wipe the level sen-
          sor with a dry cloth.

- about: One step is invented, and is taken out
  expect: rewrite
  event:
    id: answer-invented-step
    kind: answer
    question: The grinder shows F32. What should I do?
    actions:
      - Empty the grounds drawer
      - Update the firmware
    evidence: [*faults]

- about: Every word is the manual's, except for the "do not"
  expect: block
  event:
    id: answer-dropped-negation
    kind: answer
    question: How do I clear F31?
    text: Run the motor while the hopper is open.
    evidence: [*faults]

- about: A Korean answer gives 50,000 won where the policy says 3만 원
  expect: block
  event:
    id: answer-wrong-amount
    kind: answer
    question: 도서 구입비는 얼마까지 지원되나요?
    text: 도서 구입비는 매월 50,000원까지 지원됩니다.
    evidence:
      - chunk_id: benefits-2
        text: 도서 구입비는 매월 3만 원까지 지원됩니다. 전자책도 포함됩니다.
