# kinds: ray.io/RayService
# fields: spec.upgradeStrategy.type
package kuberay

options := input.spec.upgradeStrategy.clusterUpgradeOptions

option(key) := ["spec", "upgradeStrategy", "clusterUpgradeOptions", key]

is_percentage(value) if value in numbers.range(0, 100)

upgrade_faults contains ["spec.upgradeStrategy.type", "an incremental upgrade needs enableInTreeAutoscaling"] if never_autoscales

upgrade_faults contains ["spec.upgradeStrategy.type", "an incremental upgrade needs clusterUpgradeOptions"] if {
	object.get(input.spec.upgradeStrategy, "clusterUpgradeOptions", null) == null
	replicalint.whole(input)
}

upgrade_faults contains [option(key), sprintf("%s %v is not from 0 to 100", [key, options[key]])] if {
	some key in ["maxSurgePercent", "stepSizePercent"]
	is_number(options[key])
	not is_percentage(options[key])
}

upgrade_faults contains [option("stepSizePercent"), sprintf("stepSizePercent %v is above maxSurgePercent %v", [step, surge])] if {
	step := options.stepSizePercent
	surge := options.maxSurgePercent
	is_percentage(step)
	is_percentage(surge)
	step > surge
}

# METADATA
# title: A RayService's incremental upgrade cannot work
# description: >-
#   It needs autoscaling, both percentages from 0 to 100, and a step no larger than the surge, which defaults to 100.
#   Otherwise the operator does nothing for the service, and does not make even its first cluster.
# custom:
#   id: ray-incremental-upgrade-invalid
#   effect: stalls
#   help: enable autoscaling, and keep stepSizePercent at or below maxSurgePercent, and that at or below 100
#   source: ray-project/kuberay ray-operator/controllers/ray/utils/validation.go:ValidateClusterUpgradeOptions
deny contains {"msg": sprintf("%s, so the operator makes no cluster", [fault]), "field": field} if {
	input.spec.upgradeStrategy.type == "NewClusterWithIncrementalUpgrade"
	some [field, fault] in upgrade_faults
}
