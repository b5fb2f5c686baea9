# kinds: ray.io/RayJob
# fields: spec.backoffLimit
package kuberay

# METADATA
# title: A RayJob's backoffLimit is negative
# description: It does not mean unlimited. The operator fails the job's validation, and makes no cluster.
# custom:
#   id: ray-backoff-limit-negative
#   effect: stalls
#   help: write how many times to try again, 0 or more
#   source: ray-project/kuberay ray-operator/controllers/ray/utils/validation.go:ValidateRayJobSpec
deny contains {"msg": sprintf("backoffLimit is %v, so the job never starts", [input.spec.backoffLimit]), "field": "spec.backoffLimit"} if {
	above(0, input.spec.backoffLimit)
}
