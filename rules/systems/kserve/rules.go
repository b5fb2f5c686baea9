package kserve

import "github.com/replicalint/replicalint/rules"

const api = "kserve/kserve pkg/apis/serving/v1beta1/"

var componentChecks = rules.NewChecks[component](catalog)

var _ = componentChecks.Add(rules.Rule{
	ID: "kserve-min-above-max", Effect: rules.Rejected, Source: api + "component.go:validateReplicas",
	Summary: "A component's minReplicas is above its maxReplicas",
	Why:     "The webhook refuses it in every mode. A maxReplicas of 0 stands for none.",
	Help:    "raise maxReplicas, or lower minReplicas",
}, func(p *rules.Pass, c component) {
	if c.inverted() {
		p.Report(c.spec.Get("minReplicas").Path(), "minReplicas %s is above maxReplicas %s", c.least, c.most)
	}
})

var _ = componentChecks.Add(rules.Rule{
	ID: "kserve-strategy-needs-standard-mode", Effect: rules.Rejected, Source: api + "inference_service_validation.go:validateScalingKPACompExtension",
	Summary: "A component has a deploymentStrategy in Knative mode",
	Why:     "Knative replaces revisions in its own way, and under its default autoscaler the webhook refuses the field.",
	Help:    "remove deploymentStrategy, or set the deploymentMode annotation to Standard",
}, func(p *rules.Pass, c component) {
	const byDefault = "kpa.autoscaling.knative.dev"
	class, _ := c.annotations.Get("autoscaling.knative.dev/class").StrOr(byDefault)
	if strategy := c.spec.Get("deploymentStrategy"); c.mode == knative && class == byDefault && strategy.Set() {
		p.Report(strategy.Path(), "deploymentStrategy is only for Standard mode, and the mode is Knative")
	}
})

var _ = componentChecks.Add(rules.Rule{
	ID: "kserve-never-scales-to-zero", Effect: rules.Ignored, Source: "kserve/kserve pkg/controller/v1beta1/inferenceservice/reconcilers/hpa/hpa_reconciler.go:createHPA",
	Summary: "A component has minReplicas 0 under a HorizontalPodAutoscaler",
	Why:     "In Standard mode KServe makes an autoscaler whose minimum is at least 1, so the pod and its accelerators are never freed.",
	Help:    "write minReplicas: 1; to scale to zero, use Knative mode or the autoscaler class keda",
}, func(p *rules.Pass, c component) {
	if c.mode == standard && c.class == "hpa" && c.least.Is(0) {
		p.Report(c.spec.Get("minReplicas").Path(), "minReplicas 0 becomes 1 in Standard mode, so the %s never scales to zero", c.spec.Key())
	}
})
