apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: large-language-model-pretraining}
spec:
  replicatedJobs:
  - name: parameter-servers-in-zone-a # want jobset-name-too-long "with these counts the longest generated name has 70 characters, and 63 is the most" # right: - name: servers
    template:
      spec:
        parallelism: 4
        completions: 4
        template: {spec: {containers: [{name: app, image: app}]}}
# case: exactly 63 characters
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
spec:
  replicatedJobs:
  - name: a
    replicas: 1
    template: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}
