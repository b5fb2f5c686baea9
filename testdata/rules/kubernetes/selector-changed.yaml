apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
      tier: front # want selector-changed "selector.matchLabels.tier changes from unset to front, but a Deployment's selector is immutable" # was: # right:
  template:
    metadata: {labels: {app: web, tier: front}}
    spec: {containers: [{name: web, image: web}]}
# case: the same pods in other words
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: web
spec:
  selector: {matchExpressions: [{key: app, operator: In, values: [web]}]} # want selector-changed "selector.matchLabels.app changes from web to unset" # was: selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: an empty list is none
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web
spec:
  selector: {matchLabels: {app: web}, matchExpressions: []} # was: selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: a placeholder may be the old value
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: {matchLabels: {app: "${APP}"}} # was: selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: a ReplicationController's may change
apiVersion: v1
kind: ReplicationController
metadata:
  name: web
spec:
  selector: {app: web, tier: front} # was: selector: {app: web}
  template:
    metadata: {labels: {app: web, tier: front}}
    spec: {containers: [{name: web, image: web}]}
# case: Flux is told to force
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {kustomize.toolkit.fluxcd.io/force: enabled} # was:
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: it was told so by a label
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  # was: labels: {kustomize.toolkit.fluxcd.io/force: Enabled}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: it is told not to
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {kustomize.toolkit.fluxcd.io/force: disabled}
spec:
  selector: {matchLabels: {app: web}} # want selector-changed "selector.matchLabels.app changes from old to web" # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: it only creates the object
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: it leaves the object alone
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {kustomize.toolkit.fluxcd.io/reconcile: disabled}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: Argo CD is told to force
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {argocd.argoproj.io/sync-options: "Replace=true, Force=true"}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: to replace is not to recreate
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {argocd.argoproj.io/sync-options: Replace=true}
spec:
  selector: {matchLabels: {app: web}} # want selector-changed "selector.matchLabels.app changes from old to web" # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: an Argo CD hook
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {argocd.argoproj.io/hook: PreSync}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: a Helm hook
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {helm.sh/hook: pre-upgrade}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: kapp recreates it
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {kapp.k14s.io/update-strategy: fallback-on-replace}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: a Flux Kustomization with force
# file: cluster.yaml
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps, namespace: flux-system}
spec: {path: ./apps, force: true, sourceRef: {kind: GitRepository, name: flux-system}}
# file: apps/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# case: one whose source is out of view
# file: cluster.yaml
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: apps, namespace: flux-system}
spec: {path: ./apps, force: true, sourceRef: {kind: GitRepository, name: deploy}} # want not-rendered "GitRepository flux-system/deploy is not in view"
# file: apps/shop/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}} # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
# file: more-apps/web.yaml
apiVersion: apps/v1
kind: Deployment
metadata: {name: other}
spec:
  selector: {matchLabels: {app: web}} # want selector-changed "from old to web" # was: selector: {matchLabels: {app: old}}
  template:
    metadata: {labels: {app: web}} # was: metadata: {labels: {app: old}}
    spec: {containers: [{name: web, image: web}]}
