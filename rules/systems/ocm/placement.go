package ocm

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
)

func placementFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{
		"numberOfClusters": fields.Int32().Stored(),
		"decisionStrategy": fields.Object(fields.Keys{"groupStrategy": fields.Object(fields.Keys{
			"clustersPerDecisionGroup": fields.IntOrString().Stored().Matching(`^((100|[1-9][0-9]{0,1})%|[1-9][0-9]*)$`, "an integer, or a whole percentage from 1% to 100%"),
			"decisionGroups":           fields.Any(),
		})}),
	}))
}

var placementChecks = rules.NewChecks[manifest.Value](catalog)

func readPlacement(p *rules.Pass) { placementChecks.Run(p, p.Root.Get("spec")) }

func isNegative(field manifest.Value) bool {
	n, _ := field.Int()
	return n < 0
}

const scheduler = "open-cluster-management-io/ocm pkg/placement/controllers/scheduling/"

var _ = placementChecks.Add(rules.Rule{
	ID: "ocm-number-of-clusters-negative", Effect: rules.Stalls, Source: scheduler + "schedule.go:selectClusters",
	Summary: "A Placement's numberOfClusters is negative",
	Why:     "The schema has no minimum. The scheduler uses the number as a slice bound, and panics.",
	Help:    "leave it out to select every matching cluster",
}, func(p *rules.Pass, spec manifest.Value) {
	if clusters := spec.Get("numberOfClusters"); isNegative(clusters) {
		p.Report(clusters.Path(), "numberOfClusters is %s, on which the scheduler panics, so nothing is placed", clusters)
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "ocm-group-size-negative", Effect: rules.Ignored, Source: scheduler + "scheduling_controller.go:calculateLength",
	Summary: "A Placement's clustersPerDecisionGroup is negative",
	Why:     "It is replaced by the whole fleet, so there is one group.",
	Help:    "write how many clusters a group should have",
}, func(p *rules.Pass, spec manifest.Value) {
	if size := spec.Get("decisionStrategy", "groupStrategy", "clustersPerDecisionGroup"); isNegative(size) {
		p.Report(size.Path(), "clustersPerDecisionGroup %s is replaced by the whole fleet, so the clusters are not split", size)
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "ocm-placement-selects-nothing", Source: scheduler + "schedule.go:selectClusters",
	Summary: "A Placement selects no cluster",
	Why:     "With numberOfClusters 0 nothing is placed. That is one way to withdraw a workload.",
	Help:    "leave numberOfClusters out to select every matching cluster",
}, func(p *rules.Pass, spec manifest.Value) {
	clusters := spec.Get("numberOfClusters")
	if n, written := clusters.Int(); written && n == 0 {
		p.Report(clusters.Path(), "numberOfClusters is 0, so no cluster is selected")
	}
})
