use_default_settings: true
search:
  formats: [json]   # off by default, and the only one that workers ask for
server:
  limiter: false    # it would take the workers for bots
