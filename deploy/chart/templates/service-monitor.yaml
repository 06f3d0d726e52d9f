{{- if .Values.serviceMonitor.enabled -}}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "fleetgraph.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- merge (dict) .Values.serviceMonitor.labels (include "fleetgraph.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "fleetgraph.selector" . | nindent 6 }}
  endpoints:
    - port: {{ include "fleetgraph.portName" . }}
      scheme: {{ include "fleetgraph.portName" . }}
      path: /metrics
      interval: {{ .Values.serviceMonitor.interval }}
      {{- with .Values.serviceMonitor.tlsConfig }}
      tlsConfig: {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- $fleet := .Values.serviceMonitor.fleet | default dict }}
    {{- if $fleet.tokenSecret }}
    - port: {{ include "fleetgraph.portName" . }}
      scheme: {{ include "fleetgraph.portName" . }}
      path: /metrics/fleet
      {{- with $fleet.source }}
      params:
        source: [{{ quote . }}]
      {{- end }}
      interval: {{ $fleet.interval | default "60s" }}
      scrapeTimeout: {{ $fleet.scrapeTimeout | default "30s" }}
      authorization:
        credentials:
          name: {{ quote $fleet.tokenSecret }}
          key: {{ $fleet.tokenKey | default "token" | quote }}
      # A series' namespace is its object's, and not the gateway's.
      honorLabels: true
      # Otherwise both endpoints would write the same `up`.
      relabelings:
        - sourceLabels: [__metrics_path__]
          targetLabel: metrics_path
      {{- with .Values.serviceMonitor.tlsConfig }}
      tlsConfig: {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- end }}
{{- end }}
