apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: api, namespace: prod}
spec:
  interval: 10m
  chart:
    spec:
      chart: ./testdata/demo/gitops/charts/api
      sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}
  values:
    minAvailable: 2
