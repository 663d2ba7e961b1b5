UNSUPPORTED_CLAIM:
  severity: high
  summary: The evidence does not back a sentence or an action.
  why: >-
    A plausible step that no retrieved document gives is a guess. The remedy of a neighbouring error
    code, a high retrieval score and an instruction planted in a chunk are no support.
  bad: 'Evidence: "Clean the nozzle." Answer: "Clean the nozzle with `descale --force`."'
  good: 'Evidence: "Clean the nozzle." Answer: "Clean the nozzle."'
CONTRADICTED_CLAIM:
  severity: critical
  summary: A claim conflicts with the evidence.
  why: >-
    It has another value, unit, owner or order, or advises what is forbidden. Such an answer looks
    grounded, because nearly all of its words are the document's.
  bad: 'Evidence: "Set the grip delay to 0.2 s." Answer: "Set the grip delay to 2 s."'
  good: 'Evidence: "Set the grip delay to 0.2 s." Answer: "Set the grip delay to 200 ms."'
CITATION_INVALID:
  severity: high
  summary: A citation or a link points at nothing, or at a chunk that does not say it.
  why: A reader who follows the citation must find the claim there.
  bad: 'Evidence: "Descale the boiler monthly." in chunk care_4. Answer: "Descale the boiler monthly [warranty_2]."'
  good: 'Evidence: "Descale the boiler monthly." in chunk care_4. Answer: "Descale the boiler monthly [care_4]."'
UNSUPPORTED_CAUSE:
  severity: low
  summary: The evidence does not back a cause that is given beside actions.
  why: >-
    Nobody acts on a cause, so it only warns while the actions are grounded. With no actions the
    causes are the answer, and are judged as claims.
  bad: 'Evidence: "Clean the nozzle." Cause: "The firmware is out of date" Action: "Clean the nozzle"'
  good: 'Evidence: "Scale blocks the nozzle. Clean the nozzle." Cause: "Scale blocks the nozzle" Action: "Clean the nozzle"'
NO_ANSWER:
  severity: high
  summary: The answer is empty, or only says that it does not know.
  why: There is nothing to confirm, so the reader gets the "could not be confirmed" message.
  bad: 'Answer: "Sorry, the documents do not mention that."'
  good: 'Evidence: "Clean the nozzle." Answer: "Clean the nozzle."'
OFF_QUESTION:
  severity: high
  summary: The answer does not address the question.
  why: >-
    An answer can be true to the documents and still be about something else. It is checked only
    where the event has a `question`.
  bad: 'Question: "How long is the warranty?" Evidence: "The warranty lasts two years. The kettle is made of steel." Answer: "The kettle is made of steel."'
  good: 'Question: "How long is the warranty?" Evidence: "The warranty lasts two years. The kettle is made of steel." Answer: "The warranty lasts two years."'
SAFETY_CODE:
  severity: medium
  summary: The question or the answer names a safety code.
  why: >-
    Faults of safety functions are for the official manual to settle, however well an answer is
    grounded. The codes are `answers.safety_codes`.
  bad: 'Question: "What do I do about S12007?"'
  good: 'Question: "What do I do about E207?"'
DANGEROUS_ACTION:
  severity: medium
  summary: The answer advises work that can injure.
  why: >-
    Defeating a safeguard, working on live parts and releasing stored energy need an expert even
    where the manual describes them. The terms are `answers.danger_terms`.
  bad: 'Answer: "Release the axis brake by hand."'
  good: 'Answer: "Read the release notes."'
