{{- define "fleetgraph.fullname" -}}
{{- ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{/* For what lives outside the release's namespace, where releases of one name would collide. */}}
{{- define "fleetgraph.roleName" -}}
{{- printf "%s:%s" .Release.Namespace (include "fleetgraph.fullname" .) -}}
{{- end -}}

{{- define "fleetgraph.serviceAccount" -}}
{{- if .Values.serviceAccount.create -}}
{{- .Values.serviceAccount.name | default (include "fleetgraph.fullname" .) -}}
{{- else -}}
{{- required "serviceAccount.name is needed when serviceAccount.create is false" .Values.serviceAccount.name -}}
{{- end -}}
{{- end -}}

{{- define "fleetgraph.portName" -}}
{{- if .Values.tls.secretName }}https{{ else }}http{{ end -}}
{{- end -}}

{{- define "fleetgraph.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "fleetgraph.labels" -}}
{{ include "fleetgraph.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end -}}

{{- define "fleetgraph.metadata" -}}
name: {{ include "fleetgraph.fullname" . }}
namespace: {{ .Release.Namespace | quote }}
labels: {{- include "fleetgraph.labels" . | nindent 2 }}
{{- end -}}
