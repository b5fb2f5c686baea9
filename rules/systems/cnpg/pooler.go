package cnpg

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var (
	strategyChecks = rules.NewChecks[manifest.Value](catalog)
	scalerChecks   = rules.NewChecks[*model.Autoscaler](catalog)
)

func readPooler(p *rules.Pass) {
	if strategy := p.Root.Get("spec", "deploymentStrategy"); strategy.Set() {
		p.CheckTemplate("the Pooler is accepted, but its Deployment is refused", func(p *rules.Pass) {
			p.CheckFields(strategy, new(kubernetes.DeploymentStrategyFields()))
		})
		strategyChecks.Run(p, strategy)
	}
}

func relateAutoscaler(p *rules.Pass) {
	if p.Autoscaler != nil && p.Autoscaler.Target.GroupKind == poolerKind {
		scalerChecks.Run(p, p.Autoscaler)
	}
}

var _ = strategyChecks.Add(rules.Rule{
	ID: "cnpg-pooler-strategy-refused", Effect: rules.Stalls, Source: source + "pkg/specs/pgbouncer/deployments.go:Deployment",
	Summary: "A Pooler has a strategy that a Deployment may not have",
	Why:     "The Pooler is accepted and its strategy copied unchecked, so the Deployment is refused and no pod runs.",
	Help:    "let a rolling update add or take down a pod, and give Recreate no rollingUpdate",
}, func(p *rules.Pass, strategy manifest.Value) {
	switch rollout, block := p.Workload().Rollout, strategy.Get("rollingUpdate"); {
	case rollout.Surge.Zero() && rollout.Unavailable.Zero():
		p.Report(rollout.Path, "maxUnavailable is %s and maxSurge is %s, so the Pooler's Deployment is refused", rollout.Unavailable, rollout.Surge)
	case rollout.Style == model.Recreate && block.Type() == manifest.Map:
		p.Report(block.Path(), "rollingUpdate stands beside the type Recreate, so the Pooler's Deployment is refused")
	}
})

var _ = scalerChecks.Add(rules.Rule{
	ID: "cnpg-pooler-autoscaled", Effect: rules.Stalls, Source: source + "api/v1/pooler_types.go:Pooler",
	Summary: "An autoscaler points at a Pooler",
	Why:     "A Pooler's scale subresource has no selector, so a HorizontalPodAutoscaler fails with InvalidSelector, even on external metrics.",
	Help:    "remove the autoscaler, and set instances",
}, func(p *rules.Pass, a *model.Autoscaler) {
	if !a.Paused {
		p.Report(a.TargetPath.Key("kind"), "a Pooler's scale has no selector, so the autoscaler never acts on its metrics")
	}
})
