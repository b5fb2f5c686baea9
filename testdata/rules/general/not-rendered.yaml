# file: kustomization.yaml
resources: # want not-rendered "has a remote base or resource"
- web.yaml
- https://example.com/platform.git//base  # right:
# file: web.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: web
