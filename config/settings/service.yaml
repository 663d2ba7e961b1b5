kafka:
  bootstrap_servers: 127.0.0.1:9092   # one address, or several with commas or as a list
  group: factsieve                    # workers in one group share the events
  session_timeout_ms: 10000           # a dead or frozen worker loses its partitions after this
  connect_timeout_s: 30               # at start, give up after this; once started, retry for ever
  stall_timeout_s: 30                 # reconnect when Kafka owes an answer for this long
  topics:
    outputs: factsieve.outputs
    signals: factsieve.signals
    verdicts: factsieve.verdicts
    dead_letter: factsieve.dead-letter
    feedback: factsieve.feedback
  create_topics: true                 # create the missing ones, where the broker allows it
  partitions: 12                      # of a new topic: the most workers that can share it
  replication_factor: -1              # of a new topic; -1 is the broker's default
  max_verdict_bytes: 1000000          # a larger verdict is shortened
  tls:
    enabled: false
    ca_file: null                     # null trusts the system's authorities
    cert_file: null                   # with key_file, for mutual TLS
    key_file: null
    strict: true                      # false accepts certificates that break RFC 5280, as older CAs' do
  sasl:
    mechanism: null                   # PLAIN, SCRAM-SHA-256, SCRAM-SHA-512 or OAUTHBEARER
    username: null
    password: null                    # best given as FACTSIEVE_KAFKA__SASL__PASSWORD
    password_file: null               # read at each connection, so it can be rotated
    token_url: null                   # OAUTHBEARER: trades the username and password for a token;
                                      # without it, the password is the token
    scope: null                       # of that token
    extensions: {}                    # such as {logicalCluster: lkc-1, identityPoolId: pool-1}

worker:
  kinds: [report, answer, signal]     # what this worker verifies
  max_in_flight: 500                  # events of each kind being checked; one that waits its turn is not
  max_queued_bytes: 128000000         # of unfinished records, for each topic; each counts 8 KB more
  retry_after_s: [30, 120, 600, 3600] # the waits before each retry of a retryable hold; [] for none
  drain_s: 10                         # on SIGTERM, how long running checks may finish
  rebalance_drain_s: 2                # the same when partitions move; the group waits meanwhile

http:                                 # /healthz, /readyz and /metrics
  host: 127.0.0.1
  port: 8080                          # 0 takes a free one

logging:
  level: info                         # debug adds a line for each verdict

tracing:
  otlp_endpoint: null                 # such as http://collector:4318/v1/traces; null sends nothing

limits:
  event_bytes: 4000000                # a larger record is refused unread
  nesting: 64                         # levels of JSON objects and lists
  deadline_s: 60                      # of work on one event; time queued for a CPU does not count

rules: {}                             # finding type to critical, high, medium, low or off
