apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: "3" # want wrong-type `replicas is "3", a string, but must be an integer` # right: replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: boolean
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  parallelism: yes # want wrong-type "parallelism is true, a boolean, but must be an integer"
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: fraction
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1.5 # want wrong-type "replicas is 1.5, a fraction, but must be an integer"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: whole float
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2.0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: placeholder
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: ${REPLICAS}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: shell variable
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: $REPLICAS
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: a count that SOPS has encrypted
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: ENC[AES256_GCM,data:Mw==,iv:aXY=,tag:dGFn,type:int]
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
