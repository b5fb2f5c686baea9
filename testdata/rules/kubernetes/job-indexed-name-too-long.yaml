apiVersion: batch/v1
kind: Job
metadata:
  name: nightly-export-of-all-customer-orders-to-the-cold-data-store # want job-indexed-name-too-long "with completions 10000 the last pod's hostname has 65 characters, and 63 is the most" # right: name: nightly-export
  namespace: shop
spec:
  completionMode: Indexed
  completions: 10000
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
# case: exactly 63 characters
apiVersion: batch/v1
kind: Job
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
spec:
  completionMode: Indexed
  completions: 10
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}
