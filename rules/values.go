package rules

const helmTruth = "golang/go text/template/exec.go:IsTrue; Masterminds/sprig defaults.go:empty"

// The loader finds these by rendering a chart again, and names each by its id.
var _ = []*Rule{
	General.Add(Rule{
		ID: "values-zero-swallowed", Effect: Ignored, Source: helmTruth,
		Summary: "A count of 0 in a chart's values does not reach the manifest",
		Why:     "default, coalesce, if and with take 0 for unset, so the template's fallback or the cluster's default applies in its place.",
		Help:    `write "0" in quotes, or have the template test the value with kindIs "invalid"`,
	}),
	General.Add(Rule{
		ID: "values-key-unread", Effect: Ignored, Source: "helm/helm pkg/chart/common/util/coalesce.go:CoalesceValues",
		Summary: "A count or strategy in a chart's values is under a key that no template reads",
		Why:     "Helm accepts any key and says nothing, so the release runs with the chart's own count.",
		Help:    "move the value to a key that the chart reads, or have a template read it",
	}),
	General.Add(Rule{
		ID: "chart-version-in-selector", Effect: Risky, Source: "kubernetes/kubernetes pkg/apis/apps/validation/validation.go:ValidateDeploymentUpdate",
		Summary: "A selector holds the chart's version or appVersion",
		Why:     "A workload's selector cannot change, so the next version's upgrade is refused. A budget's can, and then covers none of the pods that are running.",
		Help:    "select by labels that every version has, and keep the version in the pods' labels only",
	}),
}
