# args: --baseline baseline.json
# file: baseline.json
{"version": 1, "findings": [
{"file": "job.yaml", "rule": "job-completions-zero", "kind": "Job", "name": "report", "field": "spec.completions", "count": 1} # want baseline-entry-stale "job-completions-zero is no longer reported in job.yaml" # right:
]}
# file: job.yaml
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  completions: 3
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
