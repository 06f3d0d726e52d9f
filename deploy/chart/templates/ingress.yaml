{{- if .Values.ingress.enabled -}}
{{- $host := required "ingress.host is needed when the ingress is enabled" .Values.ingress.host -}}
{{- /* No prefix of / here: it would take in /metrics, which asks for no token. */ -}}
{{- $paths := dict "/graphql" "Prefix" -}}
{{- if .Values.ingress.console -}}
{{- $paths = merge $paths (dict "/" "Exact" "/assets" "Prefix" "/graphiql" "Prefix") -}}
{{- /* Some controllers refuse a dot in a path of the other types. */ -}}
{{- $paths = merge $paths (dict "/icon.svg" "ImplementationSpecific" "/licenses.md" "ImplementationSpecific" "/oidc.json" "ImplementationSpecific") -}}
{{- end -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{- include "fleetgraph.metadata" . | nindent 2 }}
  {{- with .Values.ingress.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecretName }}
  tls:
    - hosts: [{{ quote $host }}]
      secretName: {{ quote . }}
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          {{- range $path, $type := $paths }}
          - path: {{ $path }}
            pathType: {{ $type }}
            backend:
              service:
                name: {{ include "fleetgraph.fullname" $ }}
                port:
                  name: {{ include "fleetgraph.portName" $ }}
          {{- end }}
{{- end }}
