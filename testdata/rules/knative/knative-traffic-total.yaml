apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    spec:
      containers: [{image: app}]
  traffic: # want knative-traffic-total "the traffic percentages add up to 90, not 100"
  - {latestRevision: true, percent: 10}
  - {revisionName: web-00001, percent: 80} # right: - {revisionName: web-00001, percent: 90}
