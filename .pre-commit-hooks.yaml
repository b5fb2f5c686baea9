# The flags are in entry, since a user's args replace the hook's. The hook always runs, since pre-commit passes
# no deleted file, and any file may be one that an overlay or a chart reads.
- id: replicalint
  name: replicalint
  description: Check the replica counts of Kubernetes manifests. Builds from source.
  language: golang
  entry: &entry replicalint check --staged
  files: &files (?i)\.(ya?ml|json|tpl|gotmpl)$|(^|/)Kustomization$
  always_run: true
  require_serial: true

- id: replicalint-system
  name: replicalint
  description: Check the replica counts of Kubernetes manifests, with the replicalint on PATH.
  language: system
  entry: *entry
  files: *files
  always_run: true
  require_serial: true
