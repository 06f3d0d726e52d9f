{{- if (.Values.dashboard).enabled -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "fleetgraph.fullname" . }}-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- merge (dict) .Values.dashboard.labels (include "fleetgraph.labels" . | fromYaml) | toYaml | nindent 4 }}
data:
  fleetgraph.json: {{ .Files.Get "monitoring/dashboard.json" | quote }}
{{- end }}
