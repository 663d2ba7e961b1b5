# The MCP tool, as an agent reads it.
instructions: >-
  Before you send an answer, a report or a news item that rests on sources, check it with the
  verify tool, and do as the result says.

tool:
  name: verify
  title: Verify a draft against its sources
  description: >-
    Checks that a draft says only what its sources say, in Korean or English. It returns release,
    rewrite, block or hold, with each wrong or unsupported span, the evidence, and a corrected
    draft where that is safe. For an answer give kind, text, evidence and the question. For a
    Markdown report on a configured dataset give kind and text. For a news signal give kind, title,
    summary and url. To check a revised draft, call it again with the same id.
  annotations: {destructiveHint: false, idempotentHint: true}
  inputSchema:
    type: object
    required: [kind]
    properties:
      kind: {type: string, enum: [answer, report, signal]}
      id: {type: string, description: Names the draft. One is made up if you give none.}
      text: {type: string, description: "The answer or report, exactly as you would send it."}
      question: {type: string, description: What the user asked.}
      evidence:
        type: array
        description: >-
          The passages and tool results that the answer rests on, word for word. Plain strings are
          cited as [1], [2] and so on.
        items:
          anyOf:
            - {type: string}
            - type: object
              properties: {chunk_id: {type: string}, text: {type: string}}
      dataset: {type: string, description: "The report's dataset, if there are several."}
      title: {type: string, description: The signal's headline.}
      summary: {type: string, description: What the signal says.}
      url: {type: string, description: The page that the signal cites.}
      published_at: {type: string, description: "When that page was published, as YYYY-MM-DD."}

advice:
  release: The draft agrees with its sources. Send it as it is.
  fixed: Do not send the draft. Send the corrected version below, which has passed the checks.
  rewrite: Do not send the draft. Mend the findings below, and verify it again.
  block: Do not send the draft. Say only what the sources say, or that it could not be confirmed.
  hold: Do not send the draft yet. Something could not be established, as said below.
  invalid: The arguments are no event. Mend them as said below, and call again.
