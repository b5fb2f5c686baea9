# The flags are in entry, since a user's args replace the hook's.
- id: replicalint
  name: replicalint
  description: Check the replica counts of Kubernetes manifests. Builds from source.
  language: golang
  entry: &entry replicalint check --context . --force-exclude
  files: &files (?i)\.(ya?ml|json|tpl)$|(^|/)Kustomization$
  require_serial: true

- id: replicalint-system
  name: replicalint
  description: Check the replica counts of Kubernetes manifests, with the replicalint on PATH.
  language: system
  entry: *entry
  files: *files
  require_serial: true
