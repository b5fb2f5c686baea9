package bench

import (
	"fmt"
	"maps"
	"strings"
)

func (a *app) resources() string {
	return fmt.Sprintf("resources:\n  requests:\n    cpu: %d\n    memory: %dGi\n  limits:\n    memory: 64Gi\n", 1+a.IntN(4), 2<<a.IntN(4))
}

func (a *app) label(key, value string) {
	last := len(a.objects) - 1
	a.objects[last] = strings.Replace(a.objects[last], "  labels:\n", "  labels:\n    "+key+": "+value+"\n", 1)
}

func (a *app) addScaledDeployment() {
	a.add("apps/v1", "Deployment", "", "spec:\n%s  template:\n%s", a.selector(), indent(a.podTemplate(""), 4))
	a.add("autoscaling/v2", "HorizontalPodAutoscaler", "", "spec:\n  scaleTargetRef:\n    apiVersion: apps/v1\n    kind: Deployment\n    name: %s\n  minReplicas: 2\n  maxReplicas: %d\n", a.name, 4+a.IntN(20))
}

func init() { maps.Copy(systems, operators) }

// operators make the objects of the batch systems and the stateful operators.
var operators = map[string]func(*app){
	"kuberay": func(a *app) {
		a.add("ray.io/v1", "RayCluster", "", "spec:\n  headGroupSpec:\n    template:\n%s  workerGroupSpecs:\n  - groupName: workers\n    replicas: %d\n    minReplicas: 1\n    maxReplicas: 10\n    template:\n%s",
			indent(a.podTemplate(""), 6), 1+a.IntN(9), indent(a.podTemplate(""), 6))
	},
	"kubeflow": func(a *app) {
		a.add("kubeflow.org/v1", "PyTorchJob", "", "spec:\n  pytorchReplicaSpecs:\n    Master:\n      replicas: 1\n      template:\n%s    Worker:\n      replicas: %d\n      template:\n%s",
			indent(a.podTemplate(""), 8), 1+a.IntN(8), indent(a.podTemplate(""), 8))
	},
	"kserve": func(a *app) {
		a.add("serving.kserve.io/v1beta1", "InferenceService", "", "spec:\n  predictor:\n    minReplicas: 1\n    maxReplicas: %d\n    model:\n      modelFormat:\n        name: sklearn\n      storageUri: s3://models/%s\n%s",
			2+a.IntN(8), a.name, indent(a.resources(), 6))
	},
	"volcano": func(a *app) {
		a.add("batch.volcano.sh/v1alpha1", "Job", "", "spec:\n  minAvailable: 2\n  tasks:\n  - name: worker\n    replicas: %d\n    template:\n%s", 2+a.IntN(8), indent(a.podTemplate(""), 6))
	},
	"spark": func(a *app) {
		a.add("sparkoperator.k8s.io/v1beta2", "SparkApplication", "", "spec:\n  type: Scala\n  mode: cluster\n  sparkVersion: 4.0.0\n  mainApplicationFile: local:///opt/app.jar\n"+
			"  driver:\n    cores: 1\n    memory: 2g\n  executor:\n    instances: %d\n    cores: 2\n    memory: 8g\n", 1+a.IntN(20))
	},
	"kueue": func(a *app) {
		a.add("kueue.x-k8s.io/v1beta2", "ClusterQueue", "", "spec:\n  namespaceSelector: {}\n  resourceGroups:\n  - coveredResources: [cpu, memory]\n    flavors:\n    - name: standard\n      resources:\n"+
			"      - name: cpu\n        nominalQuota: %d\n      - name: memory\n        nominalQuota: 512Gi\n", 32+a.IntN(100))
		a.add("kueue.x-k8s.io/v1beta2", "LocalQueue", "", "spec:\n  clusterQueue: %s\n", a.name)
		a.addJob(2, 2+a.IntN(8))
		a.label("kueue.x-k8s.io/queue-name", a.name)
	},
	"cnpg": func(a *app) {
		a.add("postgresql.cnpg.io/v1", "Cluster", "", "spec:\n  instances: %d\n  postgresql:\n    parameters:\n      max_connections: \"200\"\n    synchronous:\n      method: any\n      number: 1\n  storage:\n    size: 20Gi\n%s",
			3+a.IntN(3), indent(a.resources(), 2))
	},
	"strimzi": func(a *app) {
		a.add("kafka.strimzi.io/v1", "Kafka", "", "spec:\n  kafka:\n    listeners:\n    - name: tls\n      port: 9093\n      type: internal\n      tls: true\n"+
			"    config:\n      default.replication.factor: 3\n      min.insync.replicas: 2\n  entityOperator:\n    topicOperator: {}\n")
		a.add("kafka.strimzi.io/v1", "KafkaNodePool", "", "spec:\n  replicas: %d\n  roles: [broker, controller]\n  storage:\n    type: persistent-claim\n    size: 100Gi\n%s", 3+2*a.IntN(2), indent(a.resources(), 2))
		a.label("strimzi.io/cluster", a.name)
		a.add("kafka.strimzi.io/v1", "KafkaTopic", "", "spec:\n  partitions: %d\n  replicas: 3\n  config:\n    retention.ms: 604800000\n", 1+a.IntN(48))
		a.label("strimzi.io/cluster", a.name)
	},
	"eck": func(a *app) {
		a.add("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "", "spec:\n  version: 9.1.0\n  nodeSets:\n  - name: masters\n    count: 3\n    config:\n      node.roles: [master]\n"+
			"  - name: hot\n    count: %d\n    config:\n      node.roles: [data, ingest]\n    podTemplate:\n      spec:\n        containers:\n        - name: elasticsearch\n%s", 2+a.IntN(8), indent(a.resources(), 10))
	},
	"rabbitmq": func(a *app) {
		a.add("rabbitmq.com/v1beta1", "RabbitmqCluster", "", "spec:\n  replicas: %d\n  persistence:\n    storage: 20Gi\n%s", 1+2*a.IntN(3), indent(a.resources(), 2))
	},
	"prometheus": func(a *app) {
		a.add("monitoring.coreos.com/v1", "Prometheus", "", "spec:\n  replicas: 2\n  shards: %d\n  retention: 15d\n  serviceMonitorSelector: {}\n%s", 1+a.IntN(3), indent(a.resources(), 2))
	},
	"vpa": func(a *app) {
		a.addScaledDeployment()
		a.add("autoscaling.k8s.io/v1", "VerticalPodAutoscaler", "", "spec:\n  targetRef:\n    apiVersion: apps/v1\n    kind: Deployment\n    name: %s\n"+
			"  resourcePolicy:\n    containerPolicies:\n    - containerName: \"*\"\n      controlledResources: [memory]\n", a.name)
	},
	"flagger": func(a *app) {
		a.addScaledDeployment()
		a.add("flagger.app/v1beta1", "Canary", "", "spec:\n  targetRef:\n    apiVersion: apps/v1\n    kind: Deployment\n    name: %s\n"+
			"  autoscalerRef:\n    apiVersion: autoscaling/v2\n    kind: HorizontalPodAutoscaler\n    name: %[1]s\n  analysis:\n    interval: 1m\n    stepWeight: 10\n", a.name)
	},
	"karpenter": func(a *app) {
		a.add("karpenter.sh/v1", "NodePool", "", "spec:\n  template:\n    spec:\n      nodeClassRef:\n        group: example.com\n        kind: NodeClass\n        name: default\n"+
			"      requirements:\n      - key: kubernetes.io/arch\n        operator: In\n        values: [amd64]\n  limits:\n    cpu: %d\n  disruption:\n    budgets:\n    - nodes: 10%%\n%s",
			100+a.IntN(900), a.pick("", "    - nodes: \"0\"\n      schedule: 0 9 * * mon-fri\n      duration: 8h\n"))
	},
}
