asyncapi: 3.0.0
info:
  title: factsieve
  version: 0.2.0
defaultContentType: application/json
channels:
  outputs:
    address: factsieve.outputs
    messages:
      report:
        $ref: '#/components/messages/report'
      answer:
        $ref: '#/components/messages/answer'
  signals:
    address: factsieve.signals
    messages:
      signal:
        $ref: '#/components/messages/signal'
  verdicts:
    address: factsieve.verdicts
    messages:
      verdict:
        $ref: '#/components/messages/verdict'
  deadLetters:
    address: factsieve.dead-letter
    messages:
      deadLetter:
        $ref: '#/components/messages/deadLetter'
  feedback:
    address: factsieve.feedback
    messages:
      review:
        $ref: '#/components/messages/review'
      advice:
        $ref: '#/components/messages/advice'
  outcomes:
    address: factsieve.feedback.outcomes
    messages:
      outcome:
        $ref: '#/components/messages/outcome'
operations:
  send_outputs:
    action: send
    channel:
      $ref: '#/channels/outputs'
  receive_outputs:
    action: receive
    channel:
      $ref: '#/channels/outputs'
  send_signals:
    action: send
    channel:
      $ref: '#/channels/signals'
  receive_signals:
    action: receive
    channel:
      $ref: '#/channels/signals'
  send_verdicts:
    action: send
    channel:
      $ref: '#/channels/verdicts'
  receive_verdicts:
    action: receive
    channel:
      $ref: '#/channels/verdicts'
  send_deadLetters:
    action: send
    channel:
      $ref: '#/channels/deadLetters'
  send_feedback:
    action: send
    channel:
      $ref: '#/channels/feedback'
  receive_feedback:
    action: receive
    channel:
      $ref: '#/channels/feedback'
  send_outcomes:
    action: send
    channel:
      $ref: '#/channels/outcomes'
  receive_outcomes:
    action: receive
    channel:
      $ref: '#/channels/outcomes'
components:
  messages:
    report:
      payload:
        $ref: json/report.json
      headers:
        type: object
        properties:
          correlation_id:
            type: string
            description: Repeated on the verdict.
          traceparent:
            type: string
            description: W3C Trace Context.
          supersedes:
            type: string
            description: On a retry, the id of the verdict that held this event.
          retry:
            type: string
            description: Set by a worker that sends a held event in again.
      correlationId:
        location: $message.header#/correlation_id
    answer:
      payload:
        $ref: json/answer.json
      headers:
        type: object
        properties:
          correlation_id:
            type: string
            description: Repeated on the verdict.
          traceparent:
            type: string
            description: W3C Trace Context.
          supersedes:
            type: string
            description: On a retry, the id of the verdict that held this event.
          retry:
            type: string
            description: Set by a worker that sends a held event in again.
      correlationId:
        location: $message.header#/correlation_id
    signal:
      payload:
        $ref: json/signal.json
      headers:
        type: object
        properties:
          correlation_id:
            type: string
            description: Repeated on the verdict.
          traceparent:
            type: string
            description: W3C Trace Context.
          supersedes:
            type: string
            description: On a retry, the id of the verdict that held this event.
          retry:
            type: string
            description: Set by a worker that sends a held event in again.
      correlationId:
        location: $message.header#/correlation_id
    verdict:
      payload:
        $ref: json/verdict.json
      headers:
        type: object
        properties:
          decision:
            type: string
            description: The verdict's decision.
          correlation_id:
            type: string
            description: The event's.
          traceparent:
            type: string
            description: W3C Trace Context.
          ce_id:
            type: string
            description: The verdict's id. The other ce_ headers make the record a CloudEvent.
          ce_subject:
            type: string
            description: The event's id.
          retry_due:
            type: string
            description: Present on a hold that has retry_at.
      correlationId:
        location: $message.header#/correlation_id
    review:
      payload:
        $ref: json/review.json
    outcome:
      payload:
        $ref: json/outcome.json
    advice:
      payload:
        $ref: json/advice.json
    deadLetter:
      payload:
        type: string
        format: binary
      headers:
        type: object
        properties:
          factsieve_cause:
            type: string
            description: Why the record could not be read.
          factsieve_topic:
            type: string
            description: Where it was read.
          factsieve_partition:
            type: string
            description: Its partition there.
          factsieve_offset:
            type: string
            description: Its offset there.
          factsieve_omitted:
            type: string
            description: Present if the value could not be copied.
      contentType: application/octet-stream
