// Package ocm describes Open Cluster Management's kinds. Its rollout rules are Rego, in policies/ocm.
package ocm

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
)

var catalog = &rules.Catalog{Name: "ocm", Title: "Open Cluster Management", Upstream: "open-cluster-management-io/ocm 00f84c32b03b, api 1845fd8032e4, sdk-go 3ea63fbc98a7"}

// System returns the kinds.
func System() *rules.System {
	const suffix, carried = ".open-cluster-management.io", "spec.manifestWorkTemplate.workload.manifests"
	return &rules.System{
		Catalog: catalog, Across: rules.AcrossDomain(suffix),
		Kinds: []rules.Kind{
			{
				GroupKind: manifest.GroupKind{Group: "work" + suffix, Kind: "ManifestWorkReplicaSet"}, Versions: []string{"v1alpha1"},
				Fields: replicaSetFields, RequiredFields: rules.Paths{"spec.placementRefs", "spec.manifestWorkTemplate"},
				Read: func(p *rules.Pass) { p.ReadEmbedded(p.Root.At(carried)) }, DropAfterRead: carried,
			},
			{
				GroupKind: manifest.GroupKind{Group: "work" + suffix, Kind: "ManifestWork"}, Versions: []string{"v1"},
				Read: func(p *rules.Pass) { p.ReadEmbedded(p.Root.Get("spec", "workload", "manifests")) },
			},
			{GroupKind: manifest.GroupKind{Group: "addon" + suffix, Kind: "ClusterManagementAddOn"}, Versions: []string{"v1beta1", "v1alpha1"}, Fields: addOnFields},
			{
				GroupKind: manifest.GroupKind{Group: "cluster" + suffix, Kind: "Placement"}, Versions: []string{"v1beta1"},
				Fields: placementFields, Read: readPlacement, Keep: true,
			},
		},
	}
}

// No webhook looks at these fields, so the schema is the only gate, and too large an integer is stored.
func placementList() fields.Field {
	all := fields.Object(fields.Keys{
		"maxFailures":      fields.IntOrString().Stored(),
		"minSuccessTime":   fields.String(),
		"progressDeadline": fields.String().Matching(`^(([0-9])+[h|m|s])|None$`, "None, or a whole number of h, m or s"),
	}).Closed().
		Instead("timeout", "timeout was removed in v0.13; write progressDeadline in the block of the strategy's type").
		Instead("maxFailedPercent", `maxFailedPercent was never in the API; write maxFailures with a percentage, such as "20%"`)
	group := fields.Object(fields.Keys{"groupName": fields.String(), "groupIndex": fields.Int32().Stored()}).Closed()
	perGroup := all.With(fields.Keys{"mandatoryDecisionGroups": fields.List(group)})
	progressive := perGroup.With(fields.Keys{
		"maxConcurrency": fields.IntOrString().Stored().Matching(`^((100|[0-9]{1,2})%|[0-9]+)$`, "an integer, or a whole percentage up to 100%"),
	})
	strategy := fields.Object(fields.Keys{
		"type": fields.Enum("All", "Progressive", "ProgressivePerGroup"), "all": all, "progressive": progressive, "progressivePerGroup": perGroup,
	}).Closed().Instead("rolloutType", "the field is called type").
		Instead("timeout", "timeout was removed in v0.13; write progressDeadline in the block of the strategy's type")
	return fields.List(fields.Object(fields.Keys{"rolloutStrategy": strategy}))
}

func replicaSetFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{"placementRefs": placementList()}))
}

func addOnFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{"installStrategy": fields.Object(fields.Keys{"placements": placementList()})}))
}
