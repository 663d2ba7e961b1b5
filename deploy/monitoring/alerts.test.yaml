# promtool test rules alerts.test.yaml
rule_files: [alerts.yaml]

tests:
  - name: a job whose workers vanish is down, and one that still has a worker is not
    interval: 1m
    input_series:
      - {series: 'factsieve_ready{job="gone", instance="a"}', values: 1x5 stale}
      - {series: 'factsieve_ready{job="well", instance="b"}', values: 1x20}
      - {series: 'factsieve_ready{job="well", instance="c"}', values: 0x20}
    alert_rule_test:
      - {alertname: FactsieveDown, eval_time: 7m, exp_alerts: []}
      - alertname: FactsieveDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, job: gone}
            exp_annotations:
              summary: No worker is consuming, so events get no verdict.

  - name: workers that were never scraped are down
    interval: 1m
    input_series:
      - {series: 'up{job="other"}', values: 1x20}
    alert_rule_test:
      - alertname: FactsieveDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No worker is consuming, so events get no verdict.

  - name: lag is a backlog only when verdicts are too slow for it, or there are none
    interval: 1m
    input_series:
      - {series: 'factsieve_lag{job="fast"}', values: 5000x30}
      - {series: 'factsieve_verdicts_total{job="fast"}', values: 0+6000x30}
      - {series: 'factsieve_lag{job="slow"}', values: 5000x30}
      - {series: 'factsieve_verdicts_total{job="slow"}', values: 0+60x30}
      - {series: 'factsieve_lag{job="stuck"}', values: 1x30}
      - {series: 'factsieve_lag{job="idle"}', values: 0x30}
    alert_rule_test:
      - {alertname: FactsieveBacklog, eval_time: 5m, exp_alerts: []}
      - alertname: FactsieveBacklog
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, job: slow}
            exp_annotations:
              summary: The waiting events would take over ten minutes at the present rate.
          - exp_labels: {severity: critical, job: stuck}
            exp_annotations:
              summary: The waiting events would take over ten minutes at the present rate.

  - name: one failed check in ten is too many, and one in a hundred is not
    interval: 1m
    input_series:
      - {series: 'factsieve_verdicts_total{job="bad"}', values: 0+100x30}
      - {series: 'factsieve_findings_total{job="bad", type="NOT_VERIFIED"}', values: 0+10x30}
      - {series: 'factsieve_verdicts_total{job="well"}', values: 0+100x30}
      - {series: 'factsieve_findings_total{job="well", type="NOT_VERIFIED"}', values: 0+1x30}
      - {series: 'factsieve_findings_total{job="well", type="FEE_MISMATCH"}', values: 0+50x30}
    alert_rule_test:
      - alertname: FactsieveChecksFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical, job: bad}
            exp_annotations:
              summary: Over 5% of events are held because their checks could not finish.

  - name: a lone unready worker is named, and an outage is left to FactsieveDown
    interval: 1m
    input_series:
      - {series: 'factsieve_ready{job="some", instance="a"}', values: 0x20}
      - {series: 'factsieve_ready{job="some", instance="b"}', values: 1x20}
      - {series: 'factsieve_ready{job="all", instance="c"}', values: 0x20}
    alert_rule_test:
      - {alertname: FactsieveWorkerNotReady, eval_time: 4m, exp_alerts: []}
      - alertname: FactsieveWorkerNotReady
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: some, instance: a}
            exp_annotations:
              summary: A worker is not consuming, though others are.

  - name: restarts count only for workers
    interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="j", instance="a"}', values: 0+60x3}
      - {series: 'factsieve_ready{job="j", instance="a"}', values: 0x3}
      - {series: 'process_start_time_seconds{job="other", instance="b"}', values: 0+60x3}
    alert_rule_test:
      - {alertname: FactsieveWorkerRestarting, eval_time: 2m, exp_alerts: []}
      - alertname: FactsieveWorkerRestarting
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: j, instance: a}
            exp_annotations:
              summary: A worker has restarted three times in half an hour.

  - name: a rollout's rebalances pass, and endless ones do not
    interval: 1m
    input_series:
      - {series: 'factsieve_rebalances_total{job="rollout"}', values: 0+3x8 24x40}
      - {series: 'factsieve_rebalances_total{job="endless"}', values: 0+3x50}
    alert_rule_test:
      - alertname: FactsieveRebalancing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: endless}
            exp_annotations:
              summary: Partitions keep moving between workers, for longer than a rollout takes.

  - name: a loop that is late one time in ten is reported
    interval: 1m
    input_series:
      - {series: 'factsieve_loop_delay_seconds_bucket{instance="late", le="1.0"}', values: 0+90x30}
      - {series: 'factsieve_loop_delay_seconds_bucket{instance="late", le="5.0"}', values: 0+100x30}
      - {series: 'factsieve_loop_delay_seconds_bucket{instance="late", le="+Inf"}', values: 0+100x30}
      - {series: 'factsieve_loop_delay_seconds_bucket{instance="well", le="1.0"}', values: 0+100x30}
      - {series: 'factsieve_loop_delay_seconds_bucket{instance="well", le="+Inf"}', values: 0+100x30}
    alert_rule_test:
      - alertname: FactsieveLoopDelayed
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, instance: late}
            exp_annotations:
              summary: A worker's event loop runs over a second late, and its heartbeats with it.

  - name: a high share of holds counts only among enough events
    interval: 1m
    input_series:
      - {series: 'factsieve_verdicts_total{kind="signal", decision="hold"}', values: 0+6x90}
      - {series: 'factsieve_verdicts_total{kind="signal", decision="release"}', values: 0+4x90}
      - {series: 'factsieve_verdicts_total{kind="answer", decision="hold"}', values: 0+1x90}
      - {series: 'factsieve_verdicts_total{kind="answer", decision="release"}', values: 0+9x90}
      - {series: 'factsieve_verdicts_total{kind="report", decision="hold"}', values: 0+1x3 3x90}
    alert_rule_test:
      - alertname: FactsieveManyHeld
        eval_time: 50m
        exp_alerts:
          - exp_labels: {severity: warning, kind: signal}
            exp_annotations:
              summary: Over half of one kind of event is held for review.

  - name: unavailable pages are a fault of ours, and dead ones are not
    interval: 1m
    input_series:
      - {series: 'factsieve_fetches_total{job="cut-off", outcome="unavailable"}', values: 0+10x40}
      - {series: 'factsieve_fetches_total{job="well", outcome="unavailable"}', values: 0+1x40}
      - {series: 'factsieve_fetches_total{job="well", outcome="dead"}', values: 0+9x40}
    alert_rule_test:
      - alertname: FactsieveFetchesFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: cut-off}
            exp_annotations:
              summary: Over half of the pages asked for are unavailable.

  - name: one dead letter is reported for a quarter of an hour
    interval: 1m
    input_series:
      - {series: 'factsieve_dead_letters_total{job="j"}', values: 0x5 1x30}
    alert_rule_test:
      - {alertname: FactsieveDeadLetters, eval_time: 5m, exp_alerts: []}
      - alertname: FactsieveDeadLetters
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: j}
            exp_annotations:
              summary: A publisher is sending records that cannot be read.
      - {alertname: FactsieveDeadLetters, eval_time: 30m, exp_alerts: []}

  - name: a stuck worker is reported across its restart, and so is a faulty topic
    interval: 1m
    input_series:
      - {series: 'factsieve_stuck{job="j", instance="a"}', values: 0x5 1 0x20}
      - {series: 'factsieve_topic_faults{job="j", topic="feedback"}', values: 1x20}
      - {series: 'factsieve_topic_faults{job="j", topic="verdicts"}', values: 0x20}
    alert_rule_test:
      - {alertname: FactsieveStuck, eval_time: 5m, exp_alerts: []}
      - alertname: FactsieveStuck
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, job: j}
            exp_annotations:
              summary: A worker fails again and again at one record.
      - alertname: FactsieveTopicMisconfigured
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: warning, topic: feedback}
            exp_annotations:
              summary: A topic has a property that loses records or their order.
