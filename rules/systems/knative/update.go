package knative

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/stored"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

// templateSpec is the API's RevisionSpec.
type templateSpec struct {
	corev1.PodSpec              `json:",inline"`
	ContainerConcurrency        *int64 `json:"containerConcurrency"`
	TimeoutSeconds              *int64 `json:"timeoutSeconds"`
	ResponseStartTimeoutSeconds *int64 `json:"responseStartTimeoutSeconds"`
	IdleTimeoutSeconds          *int64 `json:"idleTimeoutSeconds"`
}

var specChanges = rules.NewChecks[kubernetes.SpecChange](catalog)

var _ = specChanges.Add(rules.Rule{
	ID: "knative-revision-name-reused", Effect: rules.Rejected, Source: "knative/serving pkg/apis/serving/v1/revision_validation.go:VerifyNameChange",
	Summary: "A template changes, but keeps the name of its Revision",
	Why:     "A Revision is immutable, so any change to a named template needs a new name, even one to a scale annotation.",
	Help:    "give template.metadata.name a new value, or remove it to have one generated",
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	was, is := c.Before.Get("template"), c.After.Get("template")
	if name, _ := is.Get("metadata", "name").Str(); name != "" && was.Get("metadata", "name").Is(name) {
		differences := stored.Compare[metav1.ObjectMeta](was.Get("metadata"), is.Get("metadata"), stored.Options{})
		// The spec's defaults come from the cluster's config.
		differences = append(differences, stored.Compare[templateSpec](was.Get("spec"), is.Get("spec"), stored.Options{DefaultsUnknown: true})...)
		kubernetes.ReportRefused(p, differences, "the Revision keeps its name "+name)
	}
})
