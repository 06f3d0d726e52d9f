{{/*
The gateway only reads. It needs `get` to check a mutation against objects that the caller may not read.
Writes and Events go to the API server with the caller's token.
*/}}
{{- define "fleetgraph.readRules" -}}
{{- range . }}
- apiGroups: {{ toJson .apiGroups }}
  resources: {{ toJson .resources }}
  verbs: [get, list, watch]
{{- end }}
{{- end -}}

{{/* The rules for the config's kinds of one scope. A kind that states no plural has the regular one. */}}
{{- define "fleetgraph.declaredRules" -}}
{{- range (.root.Values.config).kinds }}
{{- if eq (.scope | default "Namespaced") $.scope }}
{{- $stem := regexReplaceAll "([^aeiou])y$" (regexReplaceAll "(s|x|z|ch|sh)$" (lower .kind) "${1}e") "${1}ie" }}
{{- $plural := .plural | default (printf "%ss" $stem) }}
{{- include "fleetgraph.readRules" (list (dict "apiGroups" (list .apiGroup) "resources" (list $plural))) }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "fleetgraph.namespacedRules" -}}
{{- $families := .Files.Get "generated/role-rules.yaml" | fromYaml -}}
{{- include "fleetgraph.readRules" (concat $families.namespaced (.Values.rbac.extraKinds | default list)) | trim }}
{{- include "fleetgraph.declaredRules" (dict "root" . "scope" "Namespaced") }}
{{- end -}}

{{- define "fleetgraph.clusterRules" -}}
# A review asks who a caller is and what they may do. It stores nothing.
- apiGroups: [authentication.k8s.io]
  resources: [tokenreviews]
  verbs: [create]
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
{{- include "fleetgraph.readRules" (.Files.Get "generated/role-rules.yaml" | fromYaml).clusterScoped }}
{{- include "fleetgraph.declaredRules" (dict "root" . "scope" "Cluster") }}
{{- end -}}

{{/* A role and its binding. With no namespace, they are the cluster's. */}}
{{- define "fleetgraph.grant" -}}
{{- $kind := ternary "ClusterRole" "Role" (empty .namespace) -}}
{{- $name := include "fleetgraph.roleName" .root -}}
{{- $metadata := dict "name" $name "labels" (include "fleetgraph.labels" .root | fromYaml) -}}
{{- with .namespace }}{{ $_ := set $metadata "namespace" . }}{{ end -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{- toYaml $metadata | nindent 2 }}
rules: {{- .rules | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- toYaml $metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ quote $name }}
subjects:
  - kind: ServiceAccount
    name: {{ include "fleetgraph.serviceAccount" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end -}}
