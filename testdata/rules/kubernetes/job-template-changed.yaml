apiVersion: batch/v1
kind: Job
metadata:
  name: migrate # right: name: migrate-1-1
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.1 # want job-template-changed "template.spec.containers[0].image changes from migrate:1.0 to migrate:1.1" # was: image: migrate:1.0
# case: defaults and amounts in other words
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      dnsPolicy: ClusterFirst # was:
      securityContext: {} # was:
      hostNetwork: false # was:
      # was: serviceAccountName: runner
      volumes: [{name: a, emptyDir: {}}] # was: volumes: [{name: a}]
      containers:
      - name: main
        image: migrate:1.0
        imagePullPolicy: IfNotPresent # was:
        resources: {limits: {cpu: 1000m}} # was: resources: {limits: {cpu: 1}}
# case: false in an optional field
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      enableServiceLinks: false # want job-template-changed "template.spec.enableServiceLinks changes from unset to false" # was:
      containers:
      - name: main
        image: migrate:1.0
# case: an item is added
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
        env: [{name: A}, {name: B}] # want job-template-changed "template.spec.containers[0].env changes from [A] to [A, B]" # was: env: [{name: A}]
# case: a long value is shown where it differs
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
        workingDir: /xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/new # want job-template-changed "template.spec.containers[0].workingDir changes from …xxxxxxxxxxxxxxxxxxxxxxxxxxxxx/old to …xxxxxxxxxxxxxxxxxxxxxxxxxxxxx/new" # was: workingDir: /xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/old
# case: it was suspended
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  # was: suspend: true
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {pool: batch} # was:
      containers:
      - name: main
        image: migrate:1.0
# case: it is suspended only now
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  suspend: true # was:
  template:
    spec:
      restartPolicy: Never
      nodeSelector: {pool: batch} # want job-template-changed "template.spec.nodeSelector.pool changes from unset to batch" # was:
      containers:
      - name: main
        image: migrate:1.0
# case: resources while suspended, on 1.35
# args: --kubernetes-version=1.35
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
        resources: {requests: {cpu: 2}} # want job-template-changed "template.spec.containers[0].resources.requests.cpu changes from 1 to 2" # was: resources: {requests: {cpu: 1}}
# case: and on 1.36
# args: --kubernetes-version=1.36
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
        resources: {requests: {cpu: 2}} # was: resources: {requests: {cpu: 1}}
# case: a field that the server drops
# args: --kubernetes-version=1.32
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      hostUsers: false # was:
      containers:
      - name: main
        image: migrate:1.0
# case: and that it keeps
# args: --kubernetes-version=1.33
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      restartPolicy: Never
      hostUsers: false # want job-template-changed "template.spec.hostUsers changes from unset to false" # was:
      containers:
      - name: main
        image: migrate:1.0
# case: the earlier Job deletes itself
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  ttlSecondsAfterFinished: 0
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.1 # was: image: migrate:1.0
# case: the generated labels go
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template: # want job-template-changed "template.metadata changes from {creationTimestamp: unset} to unset"
    # was: metadata: {creationTimestamp: null}
    spec:
      restartPolicy: Never
      containers:
      - name: main
        image: migrate:1.0
# case: the kustomization beside it does not list it
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
# file: by-hand.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: web}
spec:
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}} # was: template: {spec: {restartPolicy: Never, containers: [{name: app, image: old}]}}
