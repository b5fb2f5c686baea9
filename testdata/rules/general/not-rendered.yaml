# file: kustomization.yaml
resources:
- web.yaml
- https://example.com/platform.git//base # want not-rendered "https://example.com/platform.git is not in this checkout" # right:
# file: web.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: web
