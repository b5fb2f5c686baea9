// Package systems lists the systems that replicalint knows.
package systems

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/systems/clusterapi"
	"github.com/replicalint/replicalint/rules/systems/cnpg"
	"github.com/replicalint/replicalint/rules/systems/eck"
	"github.com/replicalint/replicalint/rules/systems/flagger"
	"github.com/replicalint/replicalint/rules/systems/jobset"
	"github.com/replicalint/replicalint/rules/systems/karmada"
	"github.com/replicalint/replicalint/rules/systems/karpenter"
	"github.com/replicalint/replicalint/rules/systems/keda"
	"github.com/replicalint/replicalint/rules/systems/knative"
	"github.com/replicalint/replicalint/rules/systems/kserve"
	"github.com/replicalint/replicalint/rules/systems/kubeflow"
	"github.com/replicalint/replicalint/rules/systems/kuberay"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
	"github.com/replicalint/replicalint/rules/systems/kueue"
	"github.com/replicalint/replicalint/rules/systems/lws"
	"github.com/replicalint/replicalint/rules/systems/ocm"
	"github.com/replicalint/replicalint/rules/systems/prometheus"
	"github.com/replicalint/replicalint/rules/systems/rabbitmq"
	"github.com/replicalint/replicalint/rules/systems/rollouts"
	"github.com/replicalint/replicalint/rules/systems/spark"
	"github.com/replicalint/replicalint/rules/systems/strimzi"
	"github.com/replicalint/replicalint/rules/systems/volcano"
	"github.com/replicalint/replicalint/rules/systems/vpa"
)

// All returns every built-in system, in the order that the docs have them.
func All() []*rules.System {
	return []*rules.System{
		kubernetes.System(),
		clusterapi.System(),
		cnpg.System(),
		eck.System(),
		flagger.System(),
		jobset.System(),
		karmada.System(),
		karpenter.System(),
		keda.System(),
		knative.System(),
		kserve.System(),
		kubeflow.System(),
		kuberay.System(),
		kueue.System(),
		lws.System(),
		ocm.System(),
		prometheus.System(),
		rabbitmq.System(),
		rollouts.System(),
		spark.System(),
		strimzi.System(),
		volcano.System(),
		vpa.System(),
	}
}
