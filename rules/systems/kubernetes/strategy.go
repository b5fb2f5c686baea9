package kubernetes

import (
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

// DeploymentStrategyFields is the table of a Deployment's strategy, wherever one stands.
func DeploymentStrategyFields() fields.Field {
	return strategyFields("Recreate", fields.Keys{"maxSurge": fields.IntOrPercent(), "maxUnavailable": fields.IntOrPercent().UpTo100Percent()})
}

var deploymentStrategyTable = sync.OnceValue(func() *fields.Field { return new(DeploymentStrategyFields()) })

// CheckDeploymentStrategy judges a strategy that a custom resource admits, and its operator copies into a Deployment.
func CheckDeploymentStrategy(p *rules.Pass, strategy manifest.Value) {
	c := controller{rollingUpdate: strategy.Get("rollingUpdate"), Workload: &model.Workload{Rollout: model.ReadDeploymentStrategy(strategy)}}
	c.strategy, _ = strategy.Get("type").StrOr("RollingUpdate")
	p.CheckTemplate("the "+p.Kind+" is accepted, but its Deployment is refused", func(p *rules.Pass) {
		p.CheckFields(strategy, deploymentStrategyTable())
		controllerChecks.Run(p, c)
	})
}
