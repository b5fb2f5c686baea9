apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    canary:
      steps:
      - {setWeight: 20, pause: {}} # want argo-step-not-one "one step has setWeight and pause, so the Rollout is marked InvalidSpec and nothing is released" # right: - setWeight: 20\n- pause: {}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: null pause
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    canary:
      steps:
      - pause: # want argo-step-not-one "the step is empty, so the Rollout is marked InvalidSpec and nothing is released"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
