image:
  # No image is published. Build deploy/Dockerfile and push it to a registry of your own.
  repository: fleetgraph
  # By default the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# Ignored with autoscaling.
replicas: 2

# The cluster that the gateway runs in, read as its service account. It is the first source.
localSource:
  enabled: true
  name: default

# Further API servers, each from a kubeconfig in a Secret of the release's namespace.
#   - name: karmada
#     secretName: karmada-kubeconfig
#     key: kubeconfig # the default
#     context: karmada-apiserver # by default the current one
sources: []

# Sends a caller's token to every source. Only for sources that trust one issuer.
shareToken: false

# Single sign-on for the console, at the OpenID Connect provider that the API server trusts: see docs/console.md.
oidc:
  issuer: ''
  clientId: ''
  # Beside openid. Empty means email, profile and offline_access.
  scopes: []
  # Where the provider has endpoints, beside the issuer's origin.
  endpointOrigins: []

# Turns on fetchKubeconfig. It reads with each caller's token, so the role still has no right to Secrets.
allowKubeconfig: false

# Reads only these namespaces, in every source, with a Role in each. Empty means all.
namespaces: []

# What the config file holds: see docs/config.md. The role gains its kinds. A `crd` is the CRD's text, not a path.
#   kinds:
#     - apiGroup: helm.toolkit.fluxcd.io
#       kind: HelmRelease
#       show: [spec.chart, status.history]
config: {}

# Origins of other sites whose pages may call the gateway.
allowedOrigins: []
introspection: true
logLevel: info
# :: in a cluster whose pods have only IPv6 addresses.
host: 0.0.0.0
# Such as --max-depth=15.
extraArgs: []
# Container env entries, such as HTTPS_PROXY.
extraEnv: []

# OpenTelemetry spans: see docs/tracing.md. Other OTEL_ variables go in extraEnv.
tracing:
  # A collector's OTLP over HTTP, such as http://collector.observability:4318. Empty means off.
  endpoint: ''
  # The share of operations to trace, of those whose caller has not decided that.
  sampleRatio: 1

tls:
  # A kubernetes.io/tls Secret. With one, the pods serve HTTPS. It is read once, at start.
  secretName: ''

serviceAccount:
  create: true
  # By default the release's full name.
  name: ''
  annotations: {}

rbac:
  create: true
  # More kinds to get, list and watch, for a provider with an API group of its own.
  #   - apiGroups: [infrastructure.example.cluster.x-k8s.io]
  #     resources: ['*']
  extraKinds: []

resources:
  requests:
    cpu: 250m
    memory: 1Gi
  limits:
    # In Mi or Gi, because the heap is sized from it.
    memory: 1Gi
# The share of the memory limit for Node's heap. The rest is for code, buffers and sockets.
heapPercent: 70

# How long a pod keeps serving once it is told to stop, while the Service and the ingress drop it.
preStopSeconds: 5

service:
  type: ClusterIP
  port: 80
  annotations: {}
  # For clients that do not send afterWrite: one that stays on a replica reads its own writes there.
  sessionAffinity: ClientIP

# It routes /graphql and the console. It leaves out /metrics and the probes, which ask for no token.
ingress:
  enabled: false
  className: ''
  host: ''
  # Callers send their Kubernetes tokens, so set this unless TLS ends before the ingress.
  tlsSecretName: ''
  console: true
  # Most controllers bypass the Service's affinity, and need their own: see docs/deployment.md.
  annotations: {}

disruptionBudget:
  enabled: true
  maxUnavailable: 1

# By CPU alone: every replica holds the whole fleet, so another one frees no memory.
autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 6
  # Of the CPU request.
  targetCPUPercent: 80

serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
  # Prometheus' tlsConfig, for use with tls.secretName.
  tlsConfig: {}
  # /metrics/fleet, which has what a token may see. See docs/monitoring.md.
  fleet:
    # A Secret of the release's namespace with a Kubernetes token. Without one, the fleet is not scraped.
    tokenSecret: ''
    tokenKey: token
    # Only this source. Without shareToken, further sources do not know the token.
    source: ''
    interval: 60s
    scrapeTimeout: 30s

# The alerts of monitoring/alerts.yaml, for the Prometheus Operator. They need the fleet to be scraped.
prometheusRule:
  enabled: false
  labels: {}
  # The names of alerts to leave out.
  without: []

# monitoring/dashboard.json in a ConfigMap, for Grafana's sidecar.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: '1'

podAnnotations: {}
podLabels: {}
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  seccompProfile:
    type: RuntimeDefault
priorityClassName: ''
nodeSelector: {}
tolerations: []
affinity: {}
