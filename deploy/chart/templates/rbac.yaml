{{- if and .Values.rbac.create .Values.localSource.enabled }}
{{- $namespaced := include "fleetgraph.namespacedRules" . }}
{{- $cluster := include "fleetgraph.clusterRules" . }}
{{- if not .Values.namespaces }}
{{- $cluster = printf "%s\n%s" $cluster $namespaced }}
{{- end }}
{{- include "fleetgraph.grant" (dict "root" . "rules" $cluster) }}
{{- range .Values.namespaces }}
---
{{ include "fleetgraph.grant" (dict "root" $ "rules" $namespaced "namespace" .) }}
{{- end }}
{{- end }}
