{{- $names := ternary (list .Values.localSource.name) (list) .Values.localSource.enabled }}
{{- range .Values.sources }}
{{- if has .name $names }}{{ fail (printf "Two sources are named %s" .name) }}{{ end }}
{{- $names = append $names .name }}
{{- end }}
{{- if not $names }}{{ fail "There is no source: enable localSource, or list some under sources" }}{{ end }}
{{- $memory := .Values.resources.limits.memory }}
{{- $mebibytes := mul (regexFind "^[0-9]+" $memory | atoi) (ternary 1024 1 (hasSuffix "Gi" $memory)) }}
{{- $nodeOptions := printf "--max-old-space-size=%d" (div (mul $mebibytes .Values.heapPercent) 100) }}
{{- /* V8's four helper threads would use up a small CPU limit while they collect garbage, and stall the main one. */}}
{{- with .Values.resources.limits.cpu }}
{{- $cores := divf (toString . | trimSuffix "m") (ternary 1000 1 (hasSuffix "m" (toString .))) }}
{{- $nodeOptions = printf "%s --v8-pool-size=%d" $nodeOptions (sub (floor $cores) 1 | max 1 | min 4) }}
{{- end }}
{{- $port := include "fleetgraph.portName" . -}}
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "fleetgraph.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    rollingUpdate:
      # A new replica lists the whole fleet, so they start one at a time.
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels: {{- include "fleetgraph.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "fleetgraph.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- $annotations := .Values.podAnnotations | default dict }}
      {{- /* The config is read at start, so a change of it must replace the pods. */}}
      {{- with .Values.config }}
      {{- $annotations = merge (dict "checksum/config" (toJson . | sha256sum)) $annotations }}
      {{- end }}
      {{- with $annotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "fleetgraph.serviceAccount" . | quote }}
      automountServiceAccountToken: {{ .Values.localSource.enabled }}
      # Or a Service named fleetgraph would set FLEETGRAPH_PORT.
      enableServiceLinks: false
      # The pause, the gateway's 20 s for requests under way, and 5 s to spare.
      terminationGracePeriodSeconds: {{ add .Values.preStopSeconds 20 5 }}
      securityContext: {{- toYaml .Values.podSecurityContext | nindent 8 }}
      containers:
        - name: fleetgraph
          image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - serve
            - --auth=token
            - {{ printf "--host=%s" .Values.host | quote }}
            - --port=4000
            - --log-level={{ .Values.logLevel }}
            {{- if .Values.localSource.enabled }}
            - --source={{ .Values.localSource.name }}=
            {{- end }}
            {{- range .Values.sources }}
            - {{ printf "--source=%s=/etc/fleetgraph/sources/%s/%s#%s" .name .name (.key | default "kubeconfig") (.context | default "") | trimSuffix "#" | quote }}
            {{- end }}
            {{- range .Values.namespaces }}
            - --namespace={{ . }}
            {{- end }}
            {{- if .Values.config }}
            - --config=/etc/fleetgraph/config/config.yaml
            {{- end }}
            {{- range .Values.allowedOrigins }}
            - {{ printf "--allow-origin=%s" . | quote }}
            {{- end }}
            {{- with .Values.oidc }}
            {{- if or .issuer .clientId }}
            - {{ printf "--oidc-issuer=%s" (required "oidc.clientId needs oidc.issuer" .issuer) | quote }}
            - {{ printf "--oidc-client-id=%s" (required "oidc.issuer needs oidc.clientId" .clientId) | quote }}
            {{- range .scopes }}
            - {{ printf "--oidc-scope=%s" . | quote }}
            {{- end }}
            {{- range .endpointOrigins }}
            - {{ printf "--oidc-endpoint-origin=%s" . | quote }}
            {{- end }}
            {{- end }}
            {{- end }}
            {{- if .Values.shareToken }}
            - --share-token
            {{- end }}
            {{- if .Values.allowKubeconfig }}
            - --allow-kubeconfig
            {{- end }}
            {{- if not .Values.introspection }}
            - --no-introspection
            {{- end }}
            {{- if .Values.tls.secretName }}
            - --tls-cert=/etc/fleetgraph/tls/tls.crt
            - --tls-key=/etc/fleetgraph/tls/tls.key
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: NODE_OPTIONS
              value: {{ $nodeOptions }}
            {{- /* With --reuse-values, an older release's values have no such key. */}}
            {{- with (.Values.tracing).endpoint }}
            - name: OTEL_EXPORTER_OTLP_ENDPOINT
              value: {{ quote . }}
            - name: OTEL_TRACES_SAMPLER
              value: parentbased_traceidratio
            - name: OTEL_TRACES_SAMPLER_ARG
              value: {{ dig "sampleRatio" 1 $.Values.tracing | quote }}
            {{- end }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - name: {{ $port }}
              containerPort: 4000
          startupProbe:
            httpGet: { path: /healthz, port: {{ $port }}, scheme: {{ upper $port }} }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /readyz, port: {{ $port }}, scheme: {{ upper $port }} }
            periodSeconds: 5
            timeoutSeconds: 5
          # Patient, because restarting a busy replica adds a list of the whole fleet to the load.
          livenessProbe:
            httpGet: { path: /healthz, port: {{ $port }}, scheme: {{ upper $port }} }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop:
              exec:
                command: [sleep, {{ quote .Values.preStopSeconds }}]
          resources: {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          {{- if or .Values.sources .Values.tls.secretName .Values.config }}
          volumeMounts:
            {{- if .Values.config }}
            - name: config
              mountPath: /etc/fleetgraph/config
              readOnly: true
            {{- end }}
            {{- range $position, $source := .Values.sources }}
            - name: source-{{ $position }}
              mountPath: /etc/fleetgraph/sources/{{ $source.name }}
              readOnly: true
            {{- end }}
            {{- if .Values.tls.secretName }}
            - name: tls
              mountPath: /etc/fleetgraph/tls
              readOnly: true
            {{- end }}
      volumes:
        {{- if .Values.config }}
        - name: config
          configMap: { name: {{ include "fleetgraph.fullname" . | quote }} }
        {{- end }}
        {{- range $position, $source := .Values.sources }}
        - name: source-{{ $position }}
          secret: { secretName: {{ quote $source.secretName }}, defaultMode: 288 } # 0440
        {{- end }}
        {{- with .Values.tls.secretName }}
        - name: tls
          secret: { secretName: {{ quote . }}, defaultMode: 288 }
        {{- end }}
      {{- end }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "fleetgraph.selector" . | nindent 14 }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      {{- range $field, $value := pick .Values "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
      {{- with $value }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
