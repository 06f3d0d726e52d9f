{{- if (.Values.prometheusRule).enabled -}}
{{- $group := first (.Files.Get "monitoring/alerts.yaml" | fromYaml).groups -}}
{{- $names := list -}}
{{- $rules := list -}}
{{- range $group.rules -}}
{{- $names = append $names .alert -}}
{{- if not (has .alert $.Values.prometheusRule.without) }}{{ $rules = append $rules . }}{{ end -}}
{{- end -}}
{{- range .Values.prometheusRule.without -}}
{{- if not (has . $names) }}{{ fail (printf "prometheusRule.without names %q, and the alerts are %s" . (join ", " $names)) }}{{ end -}}
{{- end -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "fleetgraph.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- merge (dict) .Values.prometheusRule.labels (include "fleetgraph.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  groups: {{- list (set $group "rules" $rules) | toYaml | nindent 4 }}
{{- end }}
