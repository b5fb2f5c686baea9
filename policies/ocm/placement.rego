# kinds: cluster.open-cluster-management.io/Placement
# words: numberOfClusters clustersPerDecisionGroup
package ocm

# METADATA
# title: A Placement's numberOfClusters is negative
# description: The schema has no minimum. The scheduler uses the number as a slice bound, and panics.
# custom:
#   id: ocm-number-of-clusters-negative
#   effect: stalls
#   help: leave it out to select every matching cluster
#   source: open-cluster-management-io/ocm pkg/placement/controllers/scheduling/schedule.go:selectClusters
deny contains {"msg": msg, "field": "spec.numberOfClusters"} if {
	is_negative(input.spec.numberOfClusters)
	msg := sprintf("numberOfClusters is %v, on which the scheduler panics, so nothing is placed", [input.spec.numberOfClusters])
}

# METADATA
# title: A Placement's clustersPerDecisionGroup is negative
# description: It is replaced by the whole fleet, so there is one group.
# custom:
#   id: ocm-group-size-negative
#   effect: ignored
#   help: write how many clusters a group should have
#   source: open-cluster-management-io/ocm pkg/placement/controllers/scheduling/scheduling_controller.go:calculateLength
deny contains {"msg": msg, "field": group_size_field} if {
	size := input.spec.decisionStrategy.groupStrategy.clustersPerDecisionGroup
	is_negative(size)
	msg := sprintf("clustersPerDecisionGroup %v is replaced by the whole fleet, so the clusters are not split", [size])
}

# METADATA
# title: A Placement selects no cluster
# description: With numberOfClusters 0 nothing is placed. That is one way to withdraw a workload.
# custom:
#   id: ocm-placement-selects-nothing
#   help: leave numberOfClusters out to select every matching cluster
#   source: open-cluster-management-io/ocm pkg/placement/controllers/scheduling/schedule.go:selectClusters
deny contains {"msg": "numberOfClusters is 0, so no cluster is selected", "field": "spec.numberOfClusters"} if {
	input.spec.numberOfClusters == 0
}
