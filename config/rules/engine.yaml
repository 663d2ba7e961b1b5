INVALID_EVENT:
  severity: critical
  summary: The record could not be read as an event.
  why: >-
    It is not JSON, has the wrong shape, or is past a limit of size or nesting. It is blocked so that
    nobody waits for ever, and a worker copies it to the dead-letter topic.
  bad: '{"id": "r-1", "kind": "report"}'
  good: '{"id": "r-1", "kind": "report", "text": "# Review"}'
NOT_VERIFIED:
  severity: critical
  summary: The checks could not finish, so the event is held.
  why: >-
    A timeout, a crash in a check, a missing model or missing data proves nothing either way, and
    doubt never releases. The message names the cause. Verify the event again once it has passed.
