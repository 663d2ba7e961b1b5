# What the reader of an answer is shown, in the answer's language.
en:
  unconfirmed: The answer could not be confirmed from the available documents.
  contradicted: The answer conflicts with the available documents, so it could not be confirmed.
  language: The answer could not be confirmed, because only Korean and English can be checked.
  safety_code: "{codes} is a safety code. Follow the official manual."
  dangerous_action: This work can be dangerous. Have a qualified expert confirm it first.
ko:
  unconfirmed: 제공된 문서에서 답변의 근거를 확인할 수 없습니다.
  contradicted: 답변이 제공된 문서와 달라 확인할 수 없습니다.
  language: 한국어와 영어만 검증할 수 있어 답변을 확인할 수 없습니다.
  safety_code: "안전 관련 코드({codes})입니다. 반드시 공식 매뉴얼을 따르십시오."
  dangerous_action: 위험할 수 있는 작업입니다. 먼저 전문가의 확인을 받으십시오.
