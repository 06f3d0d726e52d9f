# A Prometheus rule file for /metrics/fleet. Each replica reports the whole fleet, so every rule merges them.
groups:
  - name: fleetgraph
    rules:
      - alert: FleetgraphClusterDown
        expr: max by (job, source, namespace, cluster_name, cluster_type) (fleetgraph_cluster_health{health="DOWN"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A cluster does not serve.
          description: The cluster {{ $labels.cluster_name }} of the source {{ $labels.source }} is down. Its problems say why.

      - alert: FleetgraphClusterDegraded
        expr: max by (job, source, namespace, cluster_name, cluster_type) (fleetgraph_cluster_health{health="DEGRADED"})
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A part of a cluster has failed, or a change has stalled.
          description: The cluster {{ $labels.cluster_name }} of the source {{ $labels.source }} is degraded. Its problems say why.

      # A replica that cannot read a source calls all its clusters UNKNOWN, which FleetgraphSourceIncomplete tells once.
      - alert: FleetgraphClusterUnknown
        expr: |-
          max by (job, source, namespace, cluster_name, cluster_type) (
            fleetgraph_cluster_health{health="UNKNOWN"} and on (job, instance, source) fleetgraph_fleet_complete == 1
          )
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: No controller says how a cluster is.
          description: The health of the cluster {{ $labels.cluster_name }} of the source {{ $labels.source }} is not known.

      - alert: FleetgraphProblem
        expr: max by (job, source, namespace, cluster_name, cluster_type, code) (fleetgraph_problems{severity="ERROR"})
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Something is broken, and waiting is not expected to mend it.
          description: The source {{ $labels.source }} has {{ $value }} of {{ $labels.code }}. `fleetgraph check` gives each with its remedy.

      # The very next claim would wait, so this does not.
      - alert: FleetgraphPoolFull
        expr: min by (job, source, namespace, pool, group, kind) (fleetgraph_ip_pool_free_addresses) == 0
        labels: { severity: warning }
        annotations:
          summary: An address pool has no free address.
          description: The {{ $labels.kind }} {{ $labels.pool }} of the source {{ $labels.source }} is full, so no machine that needs it can be added or replaced.

      - alert: FleetgraphPoolNearlyFull
        expr: |-
          min by (job, source, namespace, pool, group, kind) (
            fleetgraph_ip_pool_free_addresses / fleetgraph_ip_pool_addresses
          ) > 0 <= 0.1
        for: 15m
        labels: { severity: info }
        annotations:
          summary: An address pool is at least 90% used.
          description: The {{ $labels.kind }} {{ $labels.pool }} of the source {{ $labels.source }} has {{ $value | humanizePercentage }} of its addresses left.

      - alert: FleetgraphPoolUnknown
        expr: |-
          max by (job, source, namespace, pool, group, kind) (
            fleetgraph_ip_pool_addresses and on (job, instance, source) fleetgraph_fleet_complete == 1
          ) unless on (job, source, namespace, pool, group, kind) fleetgraph_ip_pool_free_addresses
        for: 30m
        labels: { severity: info }
        annotations:
          summary: An address pool's use cannot be counted.
          description: The token, or the gateway, cannot list every IPAddress that the {{ $labels.kind }} {{ $labels.pool }} of the source {{ $labels.source }} can serve.

      - alert: FleetgraphSourceIncomplete
        expr: max by (job, source) (fleetgraph_fleet_complete) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A source cannot be fully read, so its other alerts may not fire.
          description: The source {{ $labels.source }} is out of reach, refuses the gateway a kind, or does not know the token. Ask for `sources { kinds { kind state message } }`.

      - alert: FleetgraphNoClusters
        expr: max by (job) (fleetgraph_clusters) == 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The scrape sees no cluster.
          description: Either the fleet is empty, or the token of the job {{ $labels.job }} may not list its clusters.

      - alert: FleetgraphScrapeFailing
        expr: |-
          max by (job) (up{metrics_path=~".*/metrics/fleet"}) == 0
          or (absent(fleetgraph_fleet_complete) unless on () up{metrics_path=~".*/metrics/fleet"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The fleet's metrics are missing, so no other alert can fire.
          description: No replica of Fleetgraph answers /metrics/fleet. Prometheus' page of targets has the status, which is 401 for a token that has expired.
