apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: Standard
spec:
  predictor:
    minReplicas: 0 # want kserve-never-scales-to-zero `minReplicas 0 becomes 1 in Standard mode, so the predictor never scales to zero` # right: minReplicas: 1
    model: {modelFormat: {name: sklearn}}
# case: no mode
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata: {name: rank}
spec:
  predictor:
    minReplicas: 0
    model: {modelFormat: {name: sklearn}}
# case: Knative
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: Knative
spec:
  predictor:
    minReplicas: 0
    model: {modelFormat: {name: sklearn}}
# case: the class keda
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: RawDeployment
    serving.kserve.io/autoscalerClass: keda
spec:
  predictor:
    minReplicas: 0
    model: {modelFormat: {name: sklearn}}
# case: the class none
apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  name: rank
  annotations:
    serving.kserve.io/deploymentMode: RawDeployment
    serving.kserve.io/autoscalerClass: none
spec:
  predictor:
    minReplicas: 0
    model: {modelFormat: {name: sklearn}}
