// Package all lists the systems that replicalint knows.
package all

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/clusterapi"
	"github.com/replicalint/replicalint/rules/jobset"
	"github.com/replicalint/replicalint/rules/karmada"
	"github.com/replicalint/replicalint/rules/keda"
	"github.com/replicalint/replicalint/rules/knative"
	"github.com/replicalint/replicalint/rules/kubernetes"
	"github.com/replicalint/replicalint/rules/lws"
	"github.com/replicalint/replicalint/rules/ocm"
	"github.com/replicalint/replicalint/rules/rollouts"
)

// Systems returns every built-in system, in the order that the docs have them.
func Systems() []*rules.System {
	return []*rules.System{
		kubernetes.System(), clusterapi.System(), jobset.System(), karmada.System(), keda.System(),
		knative.System(), lws.System(), ocm.System(), rollouts.System(),
	}
}
