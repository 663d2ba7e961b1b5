# Kafka, two workers and SearXNG on one machine: docker compose -f deploy/compose.yaml up
name: factsieve

services:
  worker: &worker
    build: {context: .., dockerfile: deploy/Dockerfile}
    environment: &environment
      FACTSIEVE_CONFIG: /etc/factsieve/settings.yaml
      FACTSIEVE_KAFKA__BOOTSTRAP_SERVERS: kafka:19092
      FACTSIEVE_SEARCH__SEARXNG_URL: http://searxng:8080
    volumes:
      - ./settings:/etc/factsieve:ro
      - reports:/data/reports
    depends_on:
      kafka: {condition: service_healthy}
      searxng: {condition: service_started}
    deploy:
      replicas: 2
      resources: {limits: {memory: 2G}}
    stop_grace_period: 30s   # a worker stops within worker.drain_s + 15 s
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # HTTP, MCP and the console: FACTSIEVE_TOKEN=$(openssl rand -hex 24), and add --profile serve
  serve:
    <<: *worker
    profiles: [serve]
    command: [serve, --kafka]
    environment:
      <<: *environment
      FACTSIEVE_SERVE__TOKENS__ADMIN__SECRET: ${FACTSIEVE_TOKEN:-}
      FACTSIEVE_SERVE__TOKENS__ADMIN__ROLE: review
      FACTSIEVE_SERVE__HOSTS: serve
    ports: ["127.0.0.1:8400:8400"]
    volumes:
      - ./settings:/etc/factsieve:ro
      - store:/data/store
    deploy:
      resources: {limits: {memory: 2G}}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8400/readyz')

  kafka:
    image: apache/kafka:4.4.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: CONTAINERS
      KAFKA_LISTENERS: HOST://:9092,CONTAINERS://:19092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,CONTAINERS://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,CONTAINERS:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, "kafka:19092"]
      interval: 15s
      timeout: 15s
      start_period: 60s
    restart: unless-stopped

  searxng:
    image: searxng/searxng:latest   # old versions stop working as the search engines change
    environment:
      # It signs links in SearXNG's own pages, which are not published here.
      SEARXNG_SECRET: ${SEARXNG_SECRET:-unpublished}
    volumes: ["./searxng.yaml:/etc/searxng/settings.yml:ro"]
    restart: unless-stopped

volumes:
  kafka:
  reports:
  store:
