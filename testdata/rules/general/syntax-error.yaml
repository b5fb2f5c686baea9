apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas:3 # right: replicas: 3
  selector: {matchLabels: {app: web}} # want syntax-error "invalid YAML: mapping values are not allowed in this context"
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: unclosed quote
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: "3 # want syntax-error "invalid YAML: found unexpected end of stream"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: unclosed flow
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  ordinals: [1, 2 # want syntax-error "invalid YAML: did not find expected ',' or ']'"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: 3 # want job-parallelism-above-completions "parallelism 3 is above completions 1, so a Job never runs more than 1 pod"
  completions: 1
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: unknown alias
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: *count # want syntax-error "invalid YAML: an alias names no anchor"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: text after separator
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
--- next # want syntax-error "invalid document separator: kubectl allows only a comment after ---"
apiVersion: batch/v1
kind: Job
metadata: {name: other}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: template
# args: case.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  {{- if .Values.count }}
  replicas: {{ .Values.count }}
  {{- end }}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: variable in flow
# args: case.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  strategy: {type: ${KIND}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: ytt
# args: case.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: #@ data.values.least
  selector: {matchLabels: {app: web}}
# case: braces in a string
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  paused: "{{ x }}"
    replicas: 1 # want syntax-error "invalid YAML: did not find expected key"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: braces inside a plain string
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    note: pod {{ $labels.pod }} is down
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
       image: app # want syntax-error "invalid YAML: did not find expected key"
# case: braces that start the second line of a string
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    note: "the pod
      {{ $labels.pod }} is down"
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
       image: app # want syntax-error "invalid YAML: did not find expected key"
# case: an action that alone keeps a value from parsing
# args: case.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    note: none
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: app:{{ pick("a: b") }}
# case: an action after a block string
# args: case.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    note: |
      text
    owner: {{ team }}-a
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: app
# case: JSON that breaks before its header keys
# file: web.json
{"metadata": {"name": "web"},
 "spec": {"replicas": 3 "paused": true}, # want syntax-error "invalid JSON: unexpected character after object key:value pair"
 "apiVersion": "apps/v1", "kind": "Deployment"}
# case: JSON after a comment
# file: web.json
// the front # want syntax-error "invalid JSON: it has no comments"
{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"}}
# case: other JSON with comments, and the header keys deep inside
# args: snippets.json
# file: snippets.json
{ // snippets
  "job": {"apiVersion": "batch/v1", "kind": "Job",}
}
