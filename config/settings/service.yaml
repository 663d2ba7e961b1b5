limits:
  event_bytes: 4000000      # a larger record is refused unread
  nesting: 64               # levels of JSON objects and lists
  deadline_s: 60            # of work on one event; time queued for a CPU does not count

rules: {}                   # finding type to critical, high, medium, low or off
