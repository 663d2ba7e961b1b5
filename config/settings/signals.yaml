fetch:
  proxy: null               # an egress proxy, http://[user:password@]host:port; it resolves the names
  allow_hosts: []           # private hosts that may be fetched: wiki.corp.example, "*.corp.example", 10.1.0.0/16
  user_agent: Mozilla/5.0 (compatible; factsieve)
  deadline_s: 15            # for a whole fetch, with its redirects and retries; waiting for a turn does not count
  max_bytes: 10000000       # of one body, after decompression
  max_pdf_pages: 100        # what a longer PDF says later on is not known, so its silence proves nothing
  max_redirects: 10
  retries: 2                # after a connection error, 408, 429, 500, 502, 503 or 504
  max_retry_wait_s: 3       # a longer Retry-After is not waited out: the page is unavailable
  max_rest_s: 3600          # the longest that Retry-After keeps a host from being asked
  at_once: 512              # requests in flight, with the bodies that wait to be read
  per_host: 8               # requests in flight to one host
  per_host_per_s: 50        # requests started a second at one host
  cache_s: 600              # how long a page, or the fact that it is dead, is kept
  failure_cache_s: 5        # how long "unavailable" is kept, so that a burst asks once
  cache_bytes: 64000000     # of page text

search:
  searxng_url: null         # your SearXNG, http://[user:password@]host:port; queries disclose the signal
  service: null             # or the name of a factsieve.search entry point
  options: {}               # handed to that service, such as its key
  per_s: 2                  # queries a second to SearXNG, after a burst of fetch.per_host
  pages: 6                  # how many hits of one search are read
  cache_s: 60               # how long the hits of a query are kept

sources:
  tiers: {}                 # domain to tier, 1 (best) to 4, over the packaged list; covers subdomains
  fields: {}                # a better tier in a source's own field: {example.org: {Technological: 1}}
  unlisted_tier: 3

signals:
  max_characters: 20000     # of title and summary together; a longer signal is held
  max_field_characters: 4000  # of url, source, author and each date
  max_flags: 100
  max_claims: 60            # sentences of one signal; one with more is held
  outdated_after_days: 30   # between publication and detection
  vague_below: 30           # specificity: 20 each for a date, number, actor, place and mechanism
  max_penalty: 30           # the most that pSRT falls, short of removal
