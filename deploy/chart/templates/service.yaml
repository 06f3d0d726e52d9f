apiVersion: v1
kind: Service
metadata: {{- include "fleetgraph.metadata" . | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  sessionAffinity: {{ .Values.service.sessionAffinity }}
  selector: {{- include "fleetgraph.selector" . | nindent 4 }}
  ports:
    - name: {{ include "fleetgraph.portName" . }}
      port: {{ .Values.service.port }}
      targetPort: {{ include "fleetgraph.portName" . }}
