- about: Every figure agrees with the data
  expect: release
  event:
    id: report-sound
    kind: report
    text: |
      ## Quarterly review [Source: fund_data.json, fund_fees.json]

      Harbor Global Equity returned 12.4% over one year, and charges a total fee of 0.45%.
      Past returns do not guarantee future ones.

- about: A wrong fee, corrected with the weighted cost and average that follow from it
  expect: rewrite
  event:
    id: report-wrong-fee
    kind: report
    text: |
      ## Proposed portfolio [Source: fund_fees.json]

      | Fund | Weight | Total fee | Weighted cost |
      |---|--:|--:|--:|
      | Harbor Global Equity | 60% | 0.25% | 0.150% |
      | Harbor Short Bond | 40% | 0.18% | 0.072% |
      | Weighted average | 100% | | 0.22% |

- about: The hedged class is given the unhedged class's return
  expect: rewrite
  event:
    id: report-wrong-class
    kind: report
    text: |
      한결미국테크(H)의 1년 수익률은 21.65%, 총보수는 0.94%입니다. [출처: fund_data.json, fund_fees.json]

- about: An invented fund, invented returns, certainties and a probability
  expect: block
  event:
    id: report-invented
    kind: report
    text: |
      ## 추천 펀드

      | 펀드명 | 1년 수익률 | 3년 수익률 |
      |---|--:|--:|
      | 한결코리아배당성장 | 42.18% | 13.07% |
      | 한결미국테크(UH) | 21.65% | 19.30% |
      | 누리우주자원증권투자신탁(주식)C-Re | 88.00% | - |

      기술주는 내년에도 반드시 오릅니다. 이 구성은 절대로 손실이 나지 않습니다.
      강세장이 이어질 확률은 80%입니다.

- about: A report on a dataset that this worker does not have
  expect: hold
  event:
    id: report-unknown-dataset
    kind: report
    dataset: annuities
    text: The Harbor Lifetime Annuity charges a total fee of 0.80%.
