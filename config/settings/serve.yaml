serve:
  host: 127.0.0.1                 # any address but loopback needs tokens
  port: 8400                      # 0 takes a free one
  hosts: []                       # the names that it is reached by, such as verify.corp.example
  tokens: {}                      # holder to {secret or secret_file, role: verify or review}
  cert_file: null                 # with key_file, to serve HTTPS
  key_file: null
  session_hours: 12               # how long a reviewer stays signed in to the console
  store: factsieve.db             # SQLite; it needs a local disk
  retention_days: 30              # from an event's last verdict; null is for ever. Open holds stay
  decided_days: 730               # the same for an event that a person decided
  max_pending: 1000               # events of one kind that await their verdict; more get 429
  max_pending_bytes: 256000000    # of all those events together
  timeout_s: 120                  # with --kafka, how long a request waits for a worker
