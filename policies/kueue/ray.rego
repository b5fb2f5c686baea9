# kinds: ray.io/RayCluster ray.io/RayJob ray.io/RayService
# fields: metadata.labels[kueue.x-k8s.io/queue-name]
package kueue

# METADATA
# title: A queued Ray cluster autoscales, but is not an elastic job
# description: Kueue admits a fixed number of pods. Only an elastic job may ask for more later.
# custom:
#   id: kueue-autoscaling-needs-elastic-job
#   effect: rejected
#   help: 'add the annotation kueue.x-k8s.io/elastic-job: "true", or turn autoscaling off'
#   source: kubernetes-sigs/kueue pkg/controller/jobs/raycluster/common.go:ValidateCreate
deny contains {"msg": sprintf("a queued %s may autoscale only as an elastic job", [input.kind]), "field": field} if {
	input.apiVersion == "ray.io/v1"
	is_text(input.metadata.labels["kueue.x-k8s.io/queue-name"])
	input.metadata.labels["kueue.x-k8s.io/queue-name"] != ""
	some cluster in [["spec"], ["spec", "rayClusterSpec"], ["spec", "rayClusterConfig"]]
	field := array.concat(cluster, ["enableInTreeAutoscaling"])
	object.get(input, field, false) == true
	elastic := object.get(input, ["metadata", "annotations", "kueue.x-k8s.io/elastic-job"], "")
	elastic != "true"
	replicalint.known(elastic)
	replicalint.whole(input)
}
