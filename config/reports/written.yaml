# The words of written.md.jinja.
title: {en: Verification report, ko: 출력 검증 보고서}
event: {en: Event, ko: 이벤트}
session: {en: Session, ko: 세션 ID}
checked_at: {en: Checked, ko: 검증일}
none: {en: None., ko: 없음}

summary: {en: Summary, ko: 검증 결과 요약}
item: {en: Item, ko: 항목}
result: {en: Result, ko: 결과}
verified: {en: Verified, ko: 검증 통과}
decision: {en: Decision, ko: 판정}
score: {en: Score, ko: 점수}
figures_checked: {en: Figures checked, ko: 검증한 수치}
figures_passed_over: {en: Figures passed over, ko: 건너뛴 수치}

scores: {en: Item scores, ko: 항목별 점수}
max: {en: Out of, ko: 최대}
note: {en: Note, ko: 비고}
total: {en: Total, ko: 합계}
source_completeness: {en: Sources complete, ko: 출처 완전성}
return_match: {en: Returns match, ko: 수익률 일치}
fee_match: {en: Fees match, ko: 총보수 일치}
no_overconfidence: {en: No overconfidence, ko: 과신 표현 없음}
no_probability: {en: No probabilities, ko: 확률 수치 없음}
fund_name_accuracy: {en: Names accurate, ko: 펀드명 정확성}

grade: {en: Grade, ko: 신뢰도 등급}
grade_A: {en: "90 or more: reliable, once any issue below is put right.", ko: "90점 이상. 아래 이슈만 고치면 신뢰할 수 있습니다."}
grade_B: {en: "80 to 89: good, with some faults.", ko: "80~89점. 양호하나 일부 문제가 있습니다."}
grade_C: {en: "70 to 79: read with care, since some checks failed.", ko: "70~79점. 일부 검증에 실패해 주의가 필요합니다."}
grade_D: {en: "60 to 69: unreliable until it is corrected.", ko: "60~69점. 신뢰도가 낮아 수정이 필요합니다."}
grade_F: {en: "under 60: unreliable, so write it again.", ko: "60점 미만. 신뢰할 수 없어 다시 작성해야 합니다."}

issues: {en: Issues by severity, ko: 발견된 이슈}
critical: {en: Critical, ko: 치명 (CRITICAL)}
high: {en: High, ko: 심각 (HIGH)}
medium: {en: Medium, ko: 경고 (MEDIUM)}
low: {en: Low, ko: 참고 (LOW)}
line: {en: Line, ko: 줄}
type: {en: Type, ko: 유형}
description: {en: Description, ko: 설명}
fix: {en: Fix, ko: 수정값}

comparison: {en: Figure by figure, ko: 수치 검증 상세}
name: {en: Name, ko: 이름}
field: {en: Field, ko: 필드}
stated: {en: Stated, ko: 출력값}
actual: {en: In the data, ko: 실제값}
agrees: {en: Agrees, ko: 일치}
omitted: {en: Further figures that agree, ko: 그 밖에 일치하는 수치}
unchecked: {en: Not checked, ko: 검증하지 못한 항목}
reason: {en: Reason, ko: 이유}

sources: {en: Source coverage, ko: 출처 검증 상세}
tags: {en: Distinct source tags, ko: 출처 태그 종류}
unsourced: {en: Figures without a source, ko: 출처 누락 수치}
coverage: {en: Coverage, ko: 커버리지}
source: {en: Source, ko: 출처}

outlook: {en: Overconfidence and probabilities, ko: 과신 표현과 확률 수치}
overconfidence: {en: Overconfidence, ko: 과신 표현}
probabilities: {en: Probabilities, ko: 확률 수치}

recommendations: {en: Recommendations, ko: 수정 권고}
