{{- if .Values.config }}
{{- $config := deepCopy .Values.config }}
{{- $files := dict }}
{{- range $position, $entry := $config.kinds }}
{{- with $entry.crd }}
{{- if not (contains "CustomResourceDefinition" .) }}
{{- fail (printf "config.kinds[%d].crd must be the text of a CRD, and not a path: use --set-file" $position) }}
{{- end }}
{{- /* Kinds that come from one file share a copy of it. */}}
{{- $name := printf "crd-%s.yaml" (sha256sum . | trunc 12) }}
{{- $_ := set $files $name . }}
{{- $_ := set $entry "crd" $name }}
{{- end }}
{{- end -}}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "fleetgraph.metadata" . | nindent 2 }}
data: {{- set $files "config.yaml" (toYaml $config) | toYaml | nindent 2 }}
{{- end }}
