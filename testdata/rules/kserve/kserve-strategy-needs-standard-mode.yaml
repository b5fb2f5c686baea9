apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: Knative
spec:
  predictor:
    deploymentStrategy: {type: Recreate} # want kserve-strategy-needs-standard-mode `deploymentStrategy is only for Standard mode, and the mode is Knative` # right:
    model: {modelFormat: {name: sklearn}}
# case: no mode
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: {name: rank}
spec:
  predictor:
    deploymentStrategy: {type: Recreate}
    model: {modelFormat: {name: sklearn}}
# case: Knative's other autoscaler
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: Serverless
    autoscaling.knative.dev/class: hpa.autoscaling.knative.dev
spec:
  predictor:
    deploymentStrategy: {type: Recreate}
    model: {modelFormat: {name: sklearn}}
# case: the Deployment is refused
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: Standard
spec:
  predictor:
    deploymentStrategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 0} # want surge-and-unavailable-zero `maxUnavailable is 0 and the surge is 0, so no pod could ever be replaced; the InferenceService is accepted, but its Deployment is refused`
    model: {modelFormat: {name: sklearn}}
# case: Recreate with a block
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: Standard
spec:
  predictor:
    deploymentStrategy:
      type: Recreate
      rollingUpdate: {maxSurge: 1} # want strategy-forbids-rolling-update `its Deployment is refused`
    model: {modelFormat: {name: sklearn}}
