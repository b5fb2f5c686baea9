version: 1
kubernetesVersion: "1.34"
failOn: info
exclude: [/chart/, /data/]
rules: {octal-count: error}
overrides:
  - paths: [manifests.yaml]
    rules: {octal-count: off}
ignore:
  - {rule: out-of-range, kind: Job, name: vendor-*, namespace: tools, reason: not ours}
baseline: baseline.json
charts:
  - {path: chart, values: [data/limits.yaml], release: web, namespace: shop}
policy: {paths: [policy], data: [data], namespaces: [team], allNamespaces: false, combine: false, regoVersion: v1}
workloads:
  - {group: example.com, kind: Ledger, replicas: spec.members, selector: spec.selector, template: spec.pod}
capacityProviders:
  - {group: infrastructure.cluster.x-k8s.io, kind: GCPMachineTemplate, suppliesCapacity: true}
