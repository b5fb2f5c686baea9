# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop} # want autoscaler-misses-target "the Deployment is called shop-web, not shop, so the autoscaler finds no target and the workload stays at 1 pod" # right: scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop-web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-web}
spec:
  selector: {matchLabels: {app: shop-web}}
  template:
    metadata: {labels: {app: shop-web}}
    spec:
      containers: [{name: app, image: app}]
# case: a word in the middle
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop-gpu} # want autoscaler-misses-target "the Deployment is called shop-pool-gpu, not shop-gpu, so the autoscaler finds no target and the workload stays at 1 pod"
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-pool-gpu}
spec:
  selector: {matchLabels: {app: shop-pool-gpu}}
  template:
    metadata: {labels: {app: shop-pool-gpu}}
    spec:
      containers: [{name: app, image: app}]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: web}
spec:
  endpoints: [{port: http}]
# case: words in another order
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop-gpu}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gpu-pool-shop}
spec:
  selector: {matchLabels: {app: gpu-pool-shop}}
  template:
    metadata: {labels: {app: gpu-pool-shop}}
    spec:
      containers: [{name: app, image: app}]
# case: a ScaledObject's default kind
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web} # want autoscaler-misses-target "web is a StatefulSet, not a Deployment, so the autoscaler finds no target and the workload stays at 1 pod"
  minReplicaCount: 1
  triggers:
  - {type: kafka, metadata: {topic: orders}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: a prefix with no dash
# file: kustomization.yaml
resources: [web.yaml]
namePrefix: prod
# file: web.yaml
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web} # want autoscaler-misses-target "the Deployment is called prodweb, not web, so the autoscaler finds no target and the workload stays at 1 pod"
  minReplicaCount: 1
  triggers:
  - {type: kafka, metadata: {topic: orders}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: another namespace
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: tools}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web} # want autoscaler-misses-target "Deployment web is in the namespace shop and the autoscaler in tools, so the autoscaler finds no target and the workload stays at 1 pod"
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: an unknown namespace
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: plain files
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-web}
spec:
  selector: {matchLabels: {app: shop-web}}
  template:
    metadata: {labels: {app: shop-web}}
    spec:
      containers: [{name: app, image: app}]
# case: the workload has a count
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-web}
spec:
  replicas: 3
  selector: {matchLabels: {app: shop-web}}
  template:
    metadata: {labels: {app: shop-web}}
    spec:
      containers: [{name: app, image: app}]
# case: the workload has an autoscaler
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: other}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop-web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-web}
spec:
  selector: {matchLabels: {app: shop-web}}
  template:
    metadata: {labels: {app: shop-web}}
    spec:
      containers: [{name: app, image: app}]
# case: a controller may make the target
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web-api}
spec:
  selector: {matchLabels: {app: web-api}}
  template:
    metadata: {labels: {app: web-api}}
    spec:
      containers: [{name: app, image: app}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: web}
spec:
  gatewayClassName: istio
# case: a kind in lower case works
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: deployment, name: web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: of two, its own component
# file: kustomization.yaml
resources: [web.yaml]
# file: web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, labels: {app.kubernetes.io/component: web}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop} # want autoscaler-misses-target "the Deployment is called shop-web, not shop, so the autoscaler finds no target and the workload stays at 1 pod"
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-api, labels: {app.kubernetes.io/component: api}}
spec:
  selector: {matchLabels: {app: shop-api}}
  template:
    metadata: {labels: {app: shop-api}}
    spec:
      containers: [{name: app, image: app}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-web, labels: {app.kubernetes.io/component: web}}
spec:
  selector: {matchLabels: {app: shop-web}}
  template:
    metadata: {labels: {app: shop-web}}
    spec:
      containers: [{name: app, image: app}]
# case: the release's namespace is not given
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: "{{ .Release.Namespace }}"}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: some release name mends it
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: "{{ .Release.Name }}-shop"}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: no release name mends it
# file: shop/Chart.yaml
{apiVersion: v2, name: shop, version: 1.0.0}
# file: shop/templates/web.yaml
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: "{{ .Release.Name }}-shop"} # want autoscaler-misses-target "the Deployment is called release-name-shop-web, not release-name-shop, so the autoscaler finds no target and the workload stays at 1 pod"
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: "{{ .Release.Name }}-shop-web"}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
