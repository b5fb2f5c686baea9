# kinds: kueue.x-k8s.io/ClusterQueue kueue.x-k8s.io/Cohort
# fields: spec.resourceGroups
package kueue

groups := input.spec.resourceGroups if input.apiVersion in {"kueue.x-k8s.io/v1beta1", "kueue.x-k8s.io/v1beta2"}

flavors := [{"values": flavor, "covered": group.coveredResources, "path": ["spec", "resourceGroups", i, "flavors", j]} |
	some i, group in groups
	some j, flavor in group.flavors
]

quotas := [{"values": quota, "path": array.concat(flavor.path, ["resources", k])} |
	some flavor in flavors
	some k, quota in flavor.values.resources
]

at(site, key) := array.concat(site.path, [key])

is_text(value) if {
	is_string(value)
	replicalint.known(value)
}

has_parent if {
	some key in ["cohortName", "cohort", "parentName"]
	not input.spec[key] in {null, ""}
	input.spec[key]
}

# METADATA
# title: A queue outside any cohort has a borrowing or lending limit
# description: There is nobody to borrow from or lend to, and even a limit of 0 is refused. A Cohort needs a parentName for either.
# custom:
#   id: kueue-limit-without-cohort
#   effect: rejected
#   help: name the cohort or parent, or remove the limit
#   source: kubernetes-sigs/kueue pkg/webhooks/clusterqueue_webhook.go:validateLimit
deny contains {"msg": sprintf("%s is set, but the %s has no %s", [key, input.kind, parent]), "field": at(quota, key)} if {
	not has_parent
	parent := {"ClusterQueue": "cohort", "Cohort": "parentName"}[input.kind]
	some quota in quotas
	some key in ["borrowingLimit", "lendingLimit"]
	replicalint.quantity(quota.values[key])
	replicalint.whole(input)
}

# METADATA
# title: A ClusterQueue lends more than it has
# description: lendingLimit is the part of nominalQuota that others may use.
# custom:
#   id: kueue-lending-above-quota
#   effect: rejected
#   help: lower lendingLimit to at most nominalQuota
#   source: kubernetes-sigs/kueue pkg/webhooks/clusterqueue_webhook.go:validateLendingLimit
deny contains {"msg": sprintf("lendingLimit %v is above nominalQuota %v", [lent, nominal]), "field": at(quota, "lendingLimit")} if {
	input.kind == "ClusterQueue"
	has_parent
	some quota in quotas
	lent := quota.values.lendingLimit
	nominal := object.get(quota.values, "nominalQuota", 0)
	replicalint.quantity(lent) > replicalint.quantity(nominal)
	replicalint.quantity(nominal) >= 0
}

mismatches contains [at(flavor, "resources"), msg] if {
	some flavor in flavors
	is_array(flavor.covered)
	is_array(flavor.values.resources)
	count(flavor.values.resources) != count(flavor.covered)
	msg := sprintf("the number of quotas is %d, but that of coveredResources is %d", [count(flavor.values.resources), count(flavor.covered)])
}

# One quota out of place shifts those after it, so only a flavor's first is named.
mismatches contains misplaced[0] if {
	some flavor in flavors
	misplaced := [[array.concat(flavor.path, ["resources", k, "name"]), msg] |
		some k, quota in flavor.values.resources
		covered := flavor.covered[k]
		quota.name != covered
		is_text(quota.name)
		is_text(covered)
		msg := sprintf("this quota is for %s, but coveredResources has %s in its place", [quota.name, covered])
	]
}

# METADATA
# title: A flavor's quotas do not match coveredResources
# description: Each flavor must have one quota for each covered resource, in the same order.
# custom:
#   id: kueue-quotas-differ-from-covered
#   effect: rejected
#   help: list the same resources in the same order; a quota may be 0
#   source: kubernetes-sigs/kueue pkg/webhooks/clusterqueue_webhook.go:validateFlavorQuotas
deny contains {"msg": msg, "field": field} if some [field, msg] in mismatches

places[["resource", name]] contains ["spec", "resourceGroups", i, "coveredResources", j] if {
	some i, group in groups
	some j, name in group.coveredResources
}

places[["flavor", flavor.values.name]] contains at(flavor, "name") if some flavor in flavors

# METADATA
# title: A resource or a flavor is listed twice
# description: Each may be in one resource group only, and there only once.
# custom:
#   id: kueue-listed-twice
#   effect: rejected
#   help: merge the two entries
#   source: kubernetes-sigs/kueue pkg/webhooks/clusterqueue_webhook.go:validateResourceGroups
deny contains {"msg": sprintf("the %s %s is listed already, and may be in the resource groups only once", [what, name]), "field": field} if {
	some [what, name], fields in places
	is_text(name)
	first := min(fields)
	some field in fields
	field != first
}
