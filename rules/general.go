package rules

import (
	"github.com/replicalint/replicalint/rules/fields"
)

// General holds the rules that apply to every kind: on reading a file, and on a kind's table of fields.
var General = &Catalog{Name: "general", Title: "Every kind", Upstream: "kubectl and kube-apiserver 1.34, sigs.k8s.io/yaml 1.6, kustomize 5.8"}

const (
	strictValidation = "kubernetes/kubernetes pkg/apis/*/validation, and each system's CustomResourceDefinitions and webhooks"
	yamlLibrary      = "kubernetes-sigs/yaml yaml.go:YAMLToJSON"
)

// The loader finds these, and names each by its id.
var _ = []*Rule{
	General.Add(Rule{
		ID: "syntax-error", Effect: Rejected, Source: "kubernetes/apimachinery pkg/util/yaml/decoder.go",
		Summary: "A manifest is not valid YAML or JSON",
		Why:     "kubectl stops at the first document that does not parse, so neither it nor the rest of the file is applied.",
		Help:    "mend the syntax here or just above",
	}),
	General.Add(Rule{
		ID: "missing-kind", Effect: Rejected, Source: "kubernetes/kubectl pkg/validation/schema.go",
		Summary: "A manifest has a name and a spec, but no apiVersion or no kind",
		Why:     "Without both, kubectl cannot tell where to send the object.",
		Help:    "add the key, or mend its spelling",
	}),
	General.Add(Rule{
		ID: "input-too-large", Effect: Rejected, Source: "yaml/go-yaml decode.go:allowedAliasRatio, scannerc.go:max_flow_level",
		Summary: "A manifest is too large, too deep, or expands too far through aliases",
		Why:     "kubectl's parser has the same limits on depth and aliases, and the API server takes at most 3 MiB in a request. The document was not checked.",
		Help:    "split the document, or write out what the aliases repeat",
	}),
	General.Add(Rule{
		ID: "kustomization-broken", Effect: Rejected, Source: "kubernetes-sigs/kustomize api/krusty/kustomizer.go:Run",
		Summary: "A kustomization cannot be built",
		Why:     "Nothing in it or in the overlays above it can be applied. Its manifests are checked as plain files instead.",
		Help:    "mend the entry, then confirm with kustomize build",
	}),
	General.Add(Rule{
		ID: "chart-broken", Effect: Rejected, Source: "helm/helm pkg/engine/engine.go:Render",
		Summary: "A chart cannot be rendered, whatever its values",
		Why:     "Helm installs nothing of a chart whose files do not load or whose templates do not parse, so none of its objects was checked.",
		Help:    "mend the chart, then confirm with helm template",
	}),
	General.Add(Rule{
		ID: "not-rendered", Source: "docs/units.md",
		Summary: "An overlay, chart or release could not be rendered here",
		Why:     "It may be sound, but a source, a dependency or a value that it needs is out of view, so its objects were not checked as they are deployed.",
		Help:    "supply what is missing, or suppress this finding",
	}),
}

var violationRules = map[fields.ViolationKind]*Rule{
	fields.WrongType: General.Add(Rule{
		ID: "wrong-type", Effect: Rejected, Source: strictValidation,
		Summary: "A replica field has the wrong type",
		Why:     `The server does not convert: a quoted "3" is no count, a bare 3 is no annotation value, and yes is a boolean.`,
		Help:    "write a value of the type that the field has",
	}),
	fields.OutOfRange: General.Add(Rule{
		ID: "out-of-range", Effect: Rejected, Source: strictValidation,
		Summary: "A replica field is outside its range",
		Why:     "Validation or the system's webhook refuses the object. Schema validators pass most of these, such as replicas: -1.",
		Help:    "write a value within the range",
	}),
	fields.BadValue: General.Add(Rule{
		ID: "invalid-value", Effect: Rejected, Source: strictValidation,
		Summary: "A replica field holds a string that it does not take",
		Why:     "Names of strategies and policies are case sensitive, and a string in place of a count must be a whole percentage.",
		Help:    "write one of the forms that the field takes",
	}),
	fields.Missing: General.Add(Rule{
		ID: "missing-field", Effect: Rejected, Source: strictValidation,
		Summary: "A required replica field is absent",
		Why:     "The field has no default, so the server refuses the object.",
		Help:    "add the field",
	}),
	fields.Unknown: General.Add(Rule{
		ID: "unknown-field", Effect: Rejected, Source: "kubernetes/enhancements keps/sig-api-machinery/2885-server-side-unknown-field-validation",
		Summary: "A replica field is misspelt or in the wrong place",
		Why:     "kubectl asks for strict validation and is refused. A client that does not ask gets the default value in place of the one written.",
		Help:    "rename or move the field",
	}),
	fields.Dropped: General.Add(Rule{
		ID: "field-behind-feature-gate", Effect: Ignored, Source: "kubernetes/kubernetes pkg/features/kube_features.go",
		Summary: "A replica field needs a feature gate that is off in this Kubernetes version",
		Why:     "The server drops the field with no warning, and the default behaviour stays.",
		Help:    "remove the field, or give the cluster's real version with --kubernetes-version, or its gates as featureGates",
	}),
	fields.Overflow: General.Add(Rule{
		ID: "count-overflows-controller", Effect: Stalls, Source: "kubernetes/apiextensions-apiserver pkg/apiserver/validation",
		Summary: "A count fits the schema but not the controller's 32-bit integer",
		Why:     "With no webhook to decode it, the object is stored. The controller then fails to read it, and with it the list of all objects of that kind.",
		Help:    "write a number no larger than 2147483647",
	}),
}

var duplicateKey = General.Add(Rule{
	ID: "duplicate-key", Effect: Ignored, Source: yamlLibrary,
	Summary: "A replica field is written twice in one mapping",
	Why:     "The last one wins, and kubectl says nothing of the first.",
	Help:    "keep one; if two objects ran together, put --- between them",
})

var octalCount = General.Add(Rule{
	ID: "octal-count", Effect: Risky, Source: yamlLibrary,
	Summary: "A count has a leading zero, which makes it octal",
	Why:     "kubectl reads YAML 1.1, in which 010 is 8.",
	Help:    "drop the leading zero",
})

var misspeltKind = General.Add(Rule{
	ID: "kind-misspelt", Effect: Rejected, Source: "kubernetes/apimachinery pkg/api/meta/restmapper.go:RESTMappings",
	Summary: "The kind or apiVersion of a workload, autoscaler, budget or deployer is misspelt",
	Why:     "Both are exact and case sensitive, so the server has no such resource. None of the kind's rules could be applied.",
	Help:    "mend the spelling",
})

var notServed = General.Add(Rule{
	ID: "api-version-not-served", Effect: Rejected, Source: "kubernetes/website docs/reference/using-api/deprecation-guide.md",
	Summary: "The cluster does not serve a workload, autoscaler or budget under this apiVersion",
	Why:     "The version was removed, or never had the kind, so kubectl finds no resource to send the object to. --kubernetes-version says which release is meant.",
	Help:    "write the kind's current apiVersion",
})

// The rules on suppressions and baselines, which judge a run's findings and not its objects.
var (
	SuppressionUnknownRule = General.Add(Rule{
		ID: "suppression-unknown-rule", Severity: Warning, Source: "docs/configuration.md",
		Summary: "An ignore comment or annotation names no known rule",
		Why:     "It suppresses nothing, so the finding that it was meant for still shows, or will.",
		Help:    "use an id from replicalint rules",
	})
	SuppressionUnused = General.Add(Rule{
		ID: "suppression-unused", Source: "docs/configuration.md",
		Summary: "A suppression matches no finding",
		Why:     "The mistake is gone or has moved. Left in place, the suppression would hide the next one.",
		Help:    "remove it",
	})
	BaselineEntryStale = General.Add(Rule{
		ID: "baseline-entry-stale", Source: "docs/configuration.md",
		Summary: "A baseline entry matches no finding",
		Why:     "The mistake has been mended. Left in the baseline, the entry would let it back in.",
		Help:    "run --write-baseline again",
	})
)
