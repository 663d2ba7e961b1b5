# Scrape each set of like workers as a job of its own. docs/deploying.md says what to do about each.
groups:
  - name: factsieve
    rules:
      - alert: FactsieveDown
        expr: |
          group by (job) (last_over_time(factsieve_ready[1d]) unless on (job) factsieve_ready == 1)
          or absent_over_time(factsieve_ready[1d])
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No worker is consuming, so events get no verdict.

      - alert: FactsieveBacklog
        expr: |
          sum by (job) (factsieve_lag) > 0
          unless sum by (job) (factsieve_lag) < 600 * sum by (job) (rate(factsieve_verdicts_total[5m]))
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: The waiting events would take over ten minutes at the present rate.

      - alert: FactsieveChecksFailing
        expr: |
          sum by (job) (rate(factsieve_findings_total{type="NOT_VERIFIED"}[10m]))
          / sum by (job) (rate(factsieve_verdicts_total[10m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Over 5% of events are held because their checks could not finish.

      - alert: FactsieveStuck
        expr: max by (job) (max_over_time(factsieve_stuck[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: A worker fails again and again at one record.

      - alert: FactsieveTopicMisconfigured
        expr: max by (topic) (factsieve_topic_faults) > 0
        labels: {severity: warning}
        annotations:
          summary: A topic has a property that loses records or their order.

      - alert: FactsieveWorkerNotReady
        expr: factsieve_ready == 0 and on (job) factsieve_ready == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A worker is not consuming, though others are.

      - alert: FactsieveWorkerRestarting
        expr: |
          changes(process_start_time_seconds[30m]) >= 3
          and on (job, instance) last_over_time(factsieve_ready[30m])
        labels: {severity: warning}
        annotations:
          summary: A worker has restarted three times in half an hour.

      - alert: FactsieveRebalancing
        expr: max by (job) (increase(factsieve_rebalances_total[10m])) > 10
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: Partitions keep moving between workers, for longer than a rollout takes.

      - alert: FactsieveLoopDelayed
        expr: |
          histogram_quantile(0.99, rate(factsieve_loop_delay_seconds_bucket[5m])) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A worker's event loop runs over a second late, and its heartbeats with it.

      - alert: FactsieveManyHeld
        expr: |
          sum by (kind) (increase(factsieve_verdicts_total{decision="hold"}[1h]))
          / (sum by (kind) (increase(factsieve_verdicts_total[1h])) >= 20) > 0.5
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Over half of one kind of event is held for review.

      - alert: FactsieveFetchesFailing
        expr: |
          sum by (job) (increase(factsieve_fetches_total{outcome="unavailable"}[15m]))
          / (sum by (job) (increase(factsieve_fetches_total[15m])) >= 20) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over half of the pages asked for are unavailable.

      - alert: FactsieveDeadLetters
        expr: sum by (job) (increase(factsieve_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A publisher is sending records that cannot be read.
